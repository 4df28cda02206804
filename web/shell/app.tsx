import { lazy, type ReactNode, Suspense } from "react";
import { Link, Route, Switch, useLocation } from "wouter";
import { insightPath } from "../api/paths.js";
import { SignInPage } from "../sign-in/sign-in-page.js";
import { Page } from "../ui/page.js";
import { Loading } from "../ui/states.js";
import { Boundary } from "./boundary.js";
import { Header } from "./header.js";
import { WithDataset } from "./with-dataset.js";

const AskPage = lazy(() => import("../ask/ask-page.js"));
const InsightPage = lazy(() => import("../insight/insight-page.js"));
const AudiencesPage = lazy(() => import("../audiences/audiences-page.js"));
const BuilderPage = lazy(() => import("../audiences/builder/builder-page.js"));
const ProfilePage = lazy(() => import("../audiences/profile/profile-page.js"));
const CrosstabsPage = lazy(() => import("../crosstabs/crosstabs-page.js"));
const DataPage = lazy(() => import("../data/data-page.js"));
const ImportPage = lazy(() => import("../data/import/import-page.js"));
const ConnectPage = lazy(() => import("../connect/connect-page.js"));

const DATASET_PAGES = {
  "/": AskPage,
  "/audiences": AudiencesPage,
  "/audiences/new": BuilderPage,
  "/audiences/profile": ProfilePage,
  "/crosstabs": CrosstabsPage,
  "/data": DataPage,
};

function Pages(): ReactNode {
  return (
    <Switch>
      {Object.entries(DATASET_PAGES).map(([path, page]) => (
        <Route key={path} path={path}>
          <WithDataset page={page} />
        </Route>
      ))}
      <Route<{ id: string }> path={insightPath(":id")}>{({ id }) => <InsightPage key={id} id={id} />}</Route>
      <Route path="/data/import" component={ImportPage} />
      <Route path="/connect" component={ConnectPage} />
      <Route>
        <Page title="There is no such page" lead={<Link href="/">Ask a question instead</Link>} />
      </Route>
    </Switch>
  );
}

export function App(): ReactNode {
  const [path] = useLocation();
  if (path === "/sign-in") return <SignInPage />;
  return (
    <Boundary>
      <Suspense fallback={<Loading>Loading</Loading>}>
        <Header />
        <main id="content" tabIndex={-1}>
          <Boundary key={path}>
            <Suspense fallback={<Loading>Loading</Loading>}>
              <Pages />
            </Suspense>
          </Boundary>
        </main>
      </Suspense>
    </Boundary>
  );
}

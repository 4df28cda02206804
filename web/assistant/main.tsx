import "../styles/tokens.css";
import "../styles/base.css";
import "../styles/controls.css";
import "../styles/layout.css";
import "./view.css";
import { App, applyDocumentTheme } from "@modelcontextprotocol/ext-apps";
import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { createRoot } from "react-dom/client";
import { version } from "../../package.json";
import { Failure, Loading } from "../ui/states.js";
import { InsightViewer } from "./insight-viewer.js";
import { insightsIn } from "./insights-in.js";

const host = new App({ name: "overindex", version });
const root = createRoot(document.getElementById("app")!);
const queries = new QueryClient({
  defaultOptions: { queries: { retry: false, staleTime: Infinity, networkMode: "always" } },
});

function show(content: ReactNode): void {
  root.render(<QueryClientProvider client={queries}>{content}</QueryClientProvider>);
}

function followTheme(): void {
  const theme = host.getHostContext()?.theme;
  if (theme) applyDocumentTheme(theme);
}

host.addEventListener("hostcontextchanged", followTheme);
host.addEventListener("toolcancelled", () => show(<p className="note">Cancelled.</p>));
host.addEventListener("toolresult", ({ structuredContent }) => {
  const insights = insightsIn(structuredContent);
  if (insights.length) show(<InsightViewer key={insights[0]!.id} host={host} insights={insights} />);
  else show(<p className="note">This reply has no figures to chart.</p>);
});

show(<Loading>Counting</Loading>);
host.connect().then(followTheme, (error: Error) => show(<Failure error={error} />));

import "./header.css";
import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link, useLocation } from "wouter";
import { SESSION, send } from "../api/http.js";
import { pathWith } from "../api/paths.js";
import { useOverview } from "../api/queries.js";
import { Failure } from "../ui/states.js";
import logo from "./logo.svg";
import { useDataset } from "./use-dataset.js";

const SECTIONS = {
  "/": "Ask",
  "/audiences": "Audiences",
  "/crosstabs": "Crosstabs",
  "/data": "Data",
  "/connect": "Connect",
};

const WITHOUT_DATASET = ["/connect", "/data/import"];

export function Header(): ReactNode {
  const { name, datasets } = useOverview();
  const dataset = useDataset()?.code;
  const [path, navigate] = useLocation();
  const section = `/${path.split("/")[1]}`;
  const signOut = useMutation({
    mutationFn: () => send(SESSION, { method: "DELETE" }),
    // A full load, so that nothing of this session stays in memory.
    onSuccess: () => location.assign("sign-in"),
  });
  return (
    <header className="header">
      <button type="button" className="skip" onClick={() => document.getElementById("content")?.focus()}>
        Skip to content
      </button>
      <Link href={pathWith("/", { dataset })} className="brand" aria-label="overindex">
        <img src={logo} alt="" width={24} height={24} />
        <span>overindex</span>
      </Link>
      <nav aria-label="Sections">
        {Object.entries(SECTIONS).map(([href, label]) => (
          <Link key={href} href={pathWith(href, { dataset })} aria-current={href === section ? "page" : undefined}>
            {label}
          </Link>
        ))}
      </nav>
      {datasets.length > 0 && section in SECTIONS && !WITHOUT_DATASET.includes(path) && (
        <select
          aria-label="Dataset"
          value={dataset ?? ""}
          onChange={({ target }) => navigate(pathWith(section, { dataset: target.value }))}
        >
          {!dataset && <option value="">Choose a dataset</option>}
          {datasets.map(({ code, name }) => (
            <option key={code} value={code}>
              {name}
            </option>
          ))}
        </select>
      )}
      <button type="button" className="quiet" title={`Signed in as ${name}`} onClick={() => signOut.mutate()}>
        Sign out
      </button>
      <Failure error={signOut.error} />
    </header>
  );
}

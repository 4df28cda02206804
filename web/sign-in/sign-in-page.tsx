import "./sign-in.css";
import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useEffect, useState } from "react";
import { useSearchParams } from "wouter";
import { useLocationProperty } from "wouter/use-browser-location";
import { SESSION, send } from "../api/http.js";
import { pathWith } from "../api/paths.js";
import logo from "../shell/logo.svg";
import { Field, submitting } from "../ui/controls.js";
import { Failure } from "../ui/states.js";
import { returnAddress } from "./return-path.js";

export function SignInPage(): ReactNode {
  const next = useSearchParams()[0].get("next");
  const link = useLocationProperty(() => location.hash.slice(1));
  const [token, setToken] = useState("");
  const { mutate, error, isPending, isSuccess } = useMutation({
    mutationFn: (body: { token: string } | { link: string }) => send(SESSION, { body }),
    onSuccess: () => location.replace(returnAddress(next, document.baseURI)),
  });
  // Whoever signs in next must not find the last user's conversation.
  useEffect(() => sessionStorage.clear(), []);
  useEffect(() => {
    if (!link) return;
    history.replaceState(null, "", location.pathname + location.search);
    mutate({ link });
  }, [link, mutate]);

  return (
    <main className="sign-in">
      <p className="brand">
        <img src={logo} alt="" width={28} height={28} /> overindex
      </p>
      <form className="card stack" onSubmit={submitting(() => mutate({ token }))}>
        <h1>Sign in</h1>
        {document.querySelector('meta[name="provider"]') && (
          <a className="button" href={pathWith("auth/sign-in", { next })}>
            Sign in with your organisation
          </a>
        )}
        <Field label="Token" hint="The same one that your assistant uses.">
          <input
            type="password"
            autoComplete="current-password"
            required
            value={token}
            onChange={({ target }) => setToken(target.value)}
          />
        </Field>
        <Failure error={error} />
        <button type="submit" className="primary" disabled={isPending || isSuccess}>
          {isPending || isSuccess ? "Signing in…" : "Sign in"}
        </button>
      </form>
      <p className="note">
        No token? Ask whoever runs this server. If that is you, open the link that it printed as it started.
      </p>
    </main>
  );
}

import { type PropsWithChildren, type ReactNode, useEffect } from "react";

interface PageProps extends PropsWithChildren {
  title: string;
  lead?: ReactNode;
  actions?: ReactNode;
  className?: string;
}

export function Page({ title, lead, actions, className = "", children }: PageProps): ReactNode {
  useEffect(() => {
    document.title = `${title} · overindex`;
  }, [title]);
  useEffect(() => void scrollTo(0, 0), []);
  return (
    <div className={`page ${className}`}>
      <header className="row apart">
        <div className="stack tight grows">
          <h1>{title}</h1>
          {lead && <p className="muted">{lead}</p>}
        </div>
        {actions && <div className="row on-screen">{actions}</div>}
      </header>
      {children}
    </div>
  );
}

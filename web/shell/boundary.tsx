import { Component, type PropsWithChildren, type ReactNode } from "react";
import { Failure } from "../ui/states.js";

interface State {
  error?: Error;
}

/** Shows what went wrong in place of a blank page. */
export class Boundary extends Component<PropsWithChildren, State> {
  override state: State = {};

  static getDerivedStateFromError(error: Error): State {
    return { error };
  }

  override render(): ReactNode {
    const { error } = this.state;
    if (!error) return this.props.children;
    return (
      <div className="page">
        <h1>This page could not be shown</h1>
        <Failure error={error} retry={() => location.reload()} />
      </div>
    );
  }
}

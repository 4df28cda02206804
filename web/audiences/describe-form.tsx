import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { submitting } from "../ui/controls.js";
import { Failure } from "../ui/states.js";
import { describedAudience, type Stored } from "./audience.js";

interface DescribeProps {
  dataset: string;
  /** The button's words. */
  verb: string;
  onRead(audience: Stored): void;
}

export function DescribeForm({ dataset, verb, onRead }: DescribeProps): ReactNode {
  const [text, setText] = useState("");
  const reading = useMutation({
    mutationFn: () => describedAudience(dataset, text),
    onSuccess: (read) => onRead(read),
  });
  return (
    <>
      <form className="inline-form" onSubmit={submitting(() => reading.mutate())}>
        <input
          aria-label="Describe an audience"
          placeholder="Describe an audience: women under 35"
          required
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        <button type="submit" disabled={reading.isPending}>
          {reading.isPending ? "Reading…" : verb}
        </button>
      </form>
      <Failure error={reading.error} />
    </>
  );
}

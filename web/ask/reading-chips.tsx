import type { ReactNode } from "react";
import type { ChatReply, Corrections, Reading } from "../../src/chat/contract.js";
import { AudienceChip } from "../pickers/audience-chip.js";
import { Chip } from "../pickers/chip.js";
import { QuestionPicker } from "../pickers/question-picker.js";
import { ScopeChips } from "../pickers/scope-chips.js";
import type { DatasetProps } from "../shell/use-dataset.js";

interface QuestionChipProps {
  label: string;
  value: string;
  dataset: string;
  /** What the reading is now, in more words than the chip has. */
  note?: string;
  /** The words for choosing no question. */
  none: string;
  onChange(code: string | undefined): void;
}

function QuestionChip({ label, value, dataset, note, none, onChange }: QuestionChipProps): ReactNode {
  return (
    <Chip label={label} value={value} detail={note}>
      {(close) => {
        const pick = (code?: string): void => {
          close();
          onChange(code);
        };
        return (
          <>
            {note && <p className="note">{note}</p>}
            <QuestionPicker dataset={dataset} onPick={({ code }) => pick(code)} />
            <button type="button" onClick={() => pick()}>
              {none}
            </button>
          </>
        );
      }}
    </Chip>
  );
}

const NAMED_QUESTIONS = 3;

function topicOf({ topic, questions }: Reading): Pick<QuestionChipProps, "value" | "note"> {
  const names = questions.slice(0, NAMED_QUESTIONS).map(({ name }) => `“${name}”`);
  const value = questions.length === 1 ? questions[0]!.name : topic || "The whole survey";
  return {
    value,
    note: names.length ? `Now: ${names.join(", ")}${questions.length > names.length ? " and more" : ""}.` : undefined,
  };
}

interface ReadingProps extends DatasetProps {
  reply: ChatReply;
  onCorrect(change: Corrections): void;
}

/** How a question was read. Each part opens a choice of others. */
export function ReadingChips({ dataset, reply: { reading, sources }, onCorrect }: ReadingProps): ReactNode {
  const { audiences, breakdown, locations, waves } = reading;
  const given = audiences.map(({ id, name }) => id ?? name);
  const scope = { locations: locations.map(({ code }) => code), waves: waves.map(({ code }) => code) };
  const positions = audiences.length ? [...audiences.keys()] : [0];
  return (
    <fieldset className="row" aria-label="How it was read">
      {positions.map((at) => (
        <AudienceChip
          key={at}
          dataset={dataset.code}
          audience={audiences[at]}
          onChange={(picked) => onCorrect({ audiences: given.toSpliced(at, 1, ...(picked ? [picked.id] : [])) })}
        />
      ))}
      <QuestionChip
        label="Topic"
        {...topicOf(reading)}
        dataset={dataset.code}
        none="The whole survey"
        onChange={(topic = "") => onCorrect({ topic })}
      />
      {breakdown && (
        <QuestionChip
          label="Split by"
          value={breakdown.name}
          dataset={dataset.code}
          none="No split"
          onChange={(code) => onCorrect({ breakdown: code ?? null })}
        />
      )}
      <ScopeChips dataset={dataset} scope={scope} counted={sources.waves} onChange={onCorrect} />
    </fieldset>
  );
}

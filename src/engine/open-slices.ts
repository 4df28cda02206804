import { wasAsked } from "../survey/coverage.js";
import type { Dataset, Slice } from "../survey/dataset.js";
import { UserError } from "../survey/errors.js";
import { oncePer } from "../survey/once-per.js";
import type { PackedSlice } from "./engine.js";
import { type Layout, layoutOf } from "./packing/layout.js";
import { descriptionText, type Sections, sectionsOf } from "./packing/sections.js";
import { inTurns } from "./turns.js";

export type LoadSlice = (slice: Slice) => Promise<PackedSlice>;

export interface OpenSlice {
  id: number;
  packed: PackedSlice;
  sections: Sections;
  /** Of the questions that the dataset says it asked. Equal layouts are one object, so that plans are shared. */
  layout: Layout;
}

export type OpenSlices = (slices: readonly Slice[], signal?: AbortSignal) => Promise<OpenSlice[]>;

/** Holds no packed slice between calls: `load` decides what stays in memory. */
export function sliceOpener(dataset: Dataset, load: LoadSlice): OpenSlices {
  const known = new Map(dataset.slices.map((slice) => [slice.id, slice]));
  const layouts = new Map<string, Layout>();
  const sectionsOnce = oncePer(sectionsOf);
  const layoutsById = new Map<number, Layout>();

  function layoutFor(slice: Slice, sections: Sections): Layout {
    const description = descriptionText(sections);
    const asked = dataset.questions.filter((question) => wasAsked(question, slice)).map(({ code }) => code);
    const key = JSON.stringify(asked) + description;
    const layout = layouts.get(key) ?? narrowed(layoutOf(JSON.parse(description)), new Set(asked));
    layouts.set(key, layout);
    layoutsById.set(slice.id, layout);
    return layout;
  }

  function permitted({ id }: Slice): Slice {
    const slice = known.get(id);
    if (!slice) throw new UserError(`dataset "${dataset.code}" has no slice ${id}`, "not_found");
    return slice;
  }

  function startLoading(slice: Slice): Promise<PackedSlice> {
    const loading = load(slice);
    // It may fail before a later turn awaits it, or after an abort means that none will.
    loading.catch(() => {});
    return loading;
  }

  return async (wanted, signal) => {
    const slices = wanted.map(permitted);
    const loaded = await Promise.all(await inTurns(slices, startLoading, signal));
    const open = (slice: Slice, position: number): OpenSlice => {
      const packed = loaded[position]!;
      const sections = sectionsOnce(packed);
      return { id: slice.id, packed, sections, layout: layoutsById.get(slice.id) ?? layoutFor(slice, sections) };
    };
    return inTurns(slices, open, signal);
  };
}

function narrowed(layout: Layout, codes: ReadonlySet<string>): Layout {
  return { ...layout, fields: new Map([...layout.fields].filter(([code]) => codes.has(code))) };
}

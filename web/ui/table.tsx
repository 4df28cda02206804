import type { ReactNode } from "react";
import { Scroller } from "./scroller.js";

export interface Column<Row> {
  heading: string;
  /** Set to the right. */
  number?: true;
  cell(row: Row): ReactNode;
}

interface TableProps<Row> {
  label: string;
  rows: readonly Row[];
  /** The first heads each row; `false` stands for one that does not apply. */
  columns: readonly (Column<Row> | false)[];
  keyOf?(row: Row, position: number): string | number;
  classOf?(row: Row): string | undefined;
}

export function Table<Row>({ label, rows, columns, keyOf = (_, at) => at, classOf }: TableProps<Row>): ReactNode {
  const [first, ...others] = columns.filter((column) => column !== false);
  return (
    <Scroller label={label}>
      <table>
        <thead>
          <tr>
            {[first!, ...others].map(({ heading, number }) => (
              <th key={heading} scope="col" className={number && "number"}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, position) => (
            <tr key={keyOf(row, position)} className={classOf?.(row)}>
              <th scope="row">{first!.cell(row)}</th>
              {others.map(({ heading, number, cell }) => (
                <td key={heading} className={number && "number"}>
                  {cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

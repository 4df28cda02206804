import "./import.css";
import { type ReactNode, useState } from "react";
import { useOverview } from "../../api/queries.js";
import { listed, whole } from "../../ui/format.js";
import { Page } from "../../ui/page.js";
import { Failure } from "../../ui/states.js";
import { Review } from "./review.js";
import { type Files, sortFiles } from "./upload.js";

const MEGABYTE = 2 ** 20;

function DropZone({ onFiles }: { onFiles(files: Files): void }): ReactNode {
  const { uploadBytes } = useOverview();
  const [error, setError] = useState<Error>();
  const limit = `${whole(uploadBytes / MEGABYTE)} MB`;
  const take = (input: HTMLInputElement): void => {
    const dropped = [...(input.files ?? [])];
    input.value = "";
    try {
      if (dropped.reduce((bytes, { size }) => bytes + size, 0) > uploadBytes)
        throw new Error(`an upload may be ${limit} at most; import a larger file on the server, with overindex import`);
      if (dropped.length) onFiles(sortFiles(dropped));
    } catch (refusal) {
      setError(refusal as Error);
    }
  };
  return (
    <>
      <label className="empty drop">
        <input type="file" multiple aria-label="Survey file" onChange={({ target }) => take(target)} />
        <h2>Drop a survey file here</h2>
        <p>SPSS, Stata, CSV, Excel, Parquet or Triple-S, with a row for each respondent. Up to {limit}.</p>
        <span className="button primary">Choose a file</span>
        <p className="note">If it has a codebook, a Qualtrics .qsf or a Triple-S .sss, bring both files at once.</p>
      </label>
      <Failure error={error} />
    </>
  );
}

export default function ImportPage(): ReactNode {
  const { administers } = useOverview();
  const [files, setFiles] = useState<Files>();
  if (!administers)
    return <Page title="Importing is for administrators" lead="Send the file to whoever runs this server." />;
  if (!files) {
    return (
      <Page title="Import a survey" lead="Nothing is saved until you have reviewed how the file was read.">
        <DropZone onFiles={setFiles} />
      </Page>
    );
  }
  const { file, companion, codebook } = files;
  const names = [file.name, companion?.name, codebook && `the codebook ${codebook.name}`].filter(
    (name) => name !== undefined,
  );
  const another = (
    <button type="button" onClick={() => setFiles(undefined)}>
      Choose another file
    </button>
  );
  return (
    <Page title="Import a survey" lead={listed(names)} actions={another}>
      <Review files={files} />
    </Page>
  );
}

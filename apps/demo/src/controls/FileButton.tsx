import type { ReactElement } from 'react';

interface FileButtonProps {
  label: string;
  accept: string;
  onFile: (file: File) => void;
}

export function FileButton({ label, accept, onFile }: FileButtonProps): ReactElement {
  return (
    <label className="button">
      <span>{label}</span>
      <input
        type="file"
        accept={accept}
        onChange={({ target }) => {
          if (target.files?.[0]) onFile(target.files[0]);
          // So that the same file, once mended, can be chosen again.
          target.value = '';
        }}
      />
    </label>
  );
}

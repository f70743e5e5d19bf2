import { zipOf } from './workbook';

const MAIN = 'http://schemas.openxmlformats.org/wordprocessingml/2006/main';

export const paragraph = (text: string, properties = '') =>
  `<w:p><w:pPr>${properties}</w:pPr><w:r><w:t>${text}</w:t></w:r></w:p>`;
export const cell = (text: string, properties = '') =>
  `<w:tc><w:tcPr>${properties}</w:tcPr>${paragraph(text)}</w:tc>`;
export const table = (...rows: string[][]) =>
  `<w:tbl>${rows.map((cells) => `<w:tr>${cells.join('')}</w:tr>`).join('')}</w:tbl>`;

/** A .docx file of these paragraphs and tables. */
export const wordDocumentOf = (...blocks: string[]) =>
  zipOf({
    'word/document.xml': `<w:document xmlns:w="${MAIN}"><w:body>${blocks.join('')}</w:body></w:document>`,
    'word/styles.xml': `<w:styles xmlns:w="${MAIN}"><w:style w:type="paragraph" w:styleId="Titre1">
      <w:name w:val="heading 1"/></w:style></w:styles>`,
  });

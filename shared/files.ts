// The public API of `lacuna/files`.

export type { Document, FormatOptions, Input, Revision, Unit } from './formats/document.js';
export { readDoNotTranslate, readGlossary } from './formats/glossary/read.js';
export { fileInput, openDocument, readUnits, textInput, writeDocument } from './formats/open.js';
export { readPairs } from './formats/pairs.js';
export { editDocument, writeEdited } from './tools/edit-document.js';
export { findProject, type Project, type ProjectFile, type ProjectOptions } from './tools/project/find-project.js';

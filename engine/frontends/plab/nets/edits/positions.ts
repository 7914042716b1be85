/**
 * A shape's position is stored at the end of a comment after its declaration, as `// @(120, 40)`, so it is saved with
 * the file, survives a rename and affects no result.
 */
import { createInsertion, type Edit } from '../../edits/edit.ts';
import { isAtLineEnd, getIndentAt, indentLines, findLineEnd, POSITION_ANNOTATION } from '../../edits/layout.ts';
import type { Range } from '../../syntax/tree.ts';
import type { Point } from '../../../../base/point.ts';

/** The rest of the part's last line, if that is only a comment. */
function getTrailingComment(text: string, { to }: Range): string {
  const rest = text.slice(to, findLineEnd(text, to));
  return /^[\s;]*\/\//.test(rest) ? rest : '';
}

export function readShapePosition(text: string, part: Range): Point | null {
  const match = POSITION_ANNOTATION.exec(getTrailingComment(text, part));
  return match && { x: Number(match[1]), y: Number(match[2]) };
}

export function writeShapePosition(text: string, part: Range, { x, y }: Point): Edit[] {
  const written = `@(${Math.round(x)}, ${Math.round(y)})`;
  const comment = getTrailingComment(text, part);
  const end = findLineEnd(text, part.to);
  const old = POSITION_ANNOTATION.exec(comment);
  if (old) return [{ from: part.to + old.index, to: end, insert: written }];
  if (isAtLineEnd(text, part.to)) return [createInsertion(end, comment ? ` ${written}` : ` // ${written}`)];
  const next = part.to + text.slice(part.to, end).search(/[^\s;]/);
  return [{ from: part.to, to: next, insert: indentLines(text, ` // ${written}\n`, getIndentAt(text, part.from)) }];
}

/** Preserves the rest of the comment. */
export function clearShapePosition(text: string, part: Range): Edit[] {
  const comment = getTrailingComment(text, part);
  const old = POSITION_ANNOTATION.exec(comment);
  if (!old) return [];
  const remainingComment = comment.slice(0, old.index).trimEnd();
  const isBare = remainingComment.indexOf('//') === remainingComment.length - 2;
  return [
    {
      from: part.to + (isBare ? remainingComment.slice(0, -2).trimEnd() : remainingComment).length,
      to: part.to + comment.length,
      insert: '',
    },
  ];
}

/** The model language for CodeMirror, from the checker's own grammar. */
import { delimitedIndent, foldInside, foldNodeProp, indentNodeProp, LRLanguage } from '@codemirror/language';
import { styleTags, tags } from '@lezer/highlight';
import { parser } from '../../../engine/frontends/plab/syntax/model.grammar';

const VALUES = ['TRUE', 'FALSE', 'NONE', 'TIME', 'SELF'];
const KEYWORDS = parser.nodeSet.types
  .map(({ name }) => name)
  .filter((name) => /^[A-Z]+$/.test(name) && !VALUES.includes(name));
const DECLARATIONS =
  'Param Table Var Counter Level Tally Resource List Function Procedure Process Source Output Place Transition Segment';

export const modelLanguage = LRLanguage.define({
  parser: parser.configure({
    props: [
      styleTags({
        [KEYWORDS.join(' ')]: tags.keyword,
        [`Number ${VALUES.join(' ')}`]: tags.literal,
        [DECLARATIONS.replace(/\w+/g, '$&/Name')]: tags.definition(tags.variableName),
        'Call/Name': tags.function(tags.variableName),
        String: tags.string,
        Comment: tags.comment,
        Draft: tags.invalid,
      }),
      indentNodeProp.add({
        'Block Arms Parts Rows': delimitedIndent({ closing: '}', align: false }),
        Array: delimitedIndent({ closing: ']', align: false }),
        'Arguments Parameters Columns Group': delimitedIndent({ closing: ')', align: false }),
      }),
      foldNodeProp.add({ 'Block Arms Parts Rows Array': foldInside }),
    ],
  }),
  languageData: {
    commentTokens: { line: '//' },
    // An apostrophe is a letter here, as in об'єкт.
    closeBrackets: { brackets: ['(', '[', '{', '"'] },
    indentOnInput: /^\s*[}\])]$/,
  },
});

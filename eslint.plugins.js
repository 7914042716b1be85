import { dirname, relative, resolve, sep } from 'node:path';

const toProjectPath = (path) => relative(import.meta.dirname, path).replaceAll(sep, '/');

/** The option lists path prefixes from the lowest layer to the highest. */
const noUpwardImport = {
  meta: {
    type: 'problem',
    schema: [{ type: 'array', items: { type: 'string' } }],
    messages: {
      upward: '{{importer}} must not import {{imported}}, which is a higher layer. Move the shared code down.',
      unlisted: '{{path}} is in no layer. Add its directory to LAYERS in eslint.config.js.',
    },
  },
  create(context) {
    const [layers] = context.options;
    const findLayer = (path) => layers.find((layer) => `${path}/`.startsWith(`${layer}/`));
    const path = toProjectPath(context.filename);
    const importer = findLayer(path);
    if (!importer) return { Program: (node) => context.report({ node, messageId: 'unlisted', data: { path } }) };

    function checkImport({ source }) {
      const specifier = source?.value ?? source?.quasis?.[0].value.cooked;
      if (!specifier?.startsWith('.')) return;
      const imported = findLayer(toProjectPath(resolve(dirname(context.filename), specifier)));
      if (layers.indexOf(imported) > layers.indexOf(importer)) {
        context.report({ node: source, messageId: 'upward', data: { importer, imported } });
      }
    }
    return {
      'ImportDeclaration, ImportExpression, TSImportType, ExportNamedDeclaration, ExportAllDeclaration': checkImport,
    };
  },
};

export const layersPlugin = { rules: { 'no-upward-import': noUpwardImport } };

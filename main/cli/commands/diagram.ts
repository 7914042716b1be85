import { Option } from 'commander';
import { UserError } from '../../../engine/base/user-error.ts';
import { DIAGRAM_KINDS, type Diagram, type DiagramKind } from '../../../engine/diagram/model/graph.ts';
import type { Cli, DefineCommand } from '../cli.ts';
import { addSetOption, getOverridesFromOptions, readModel, type RunOptions } from '../model-file.ts';

interface Options extends RunOptions {
  readonly kind: DiagramKind;
  readonly out?: string;
  readonly monochrome?: boolean;
}

/** Omits the IR statements, the caption boxes and the insertion points. */
function toDiagramJson({ kind, width, height, nodes, edges }: Diagram): object {
  return {
    kind,
    width,
    height,
    nodes: nodes.map((node) => ({ ...node, statements: undefined, caption: undefined })),
    edges: edges.map((edge) => ({ ...edge, caption: undefined, insertionPoint: undefined })),
  };
}

async function runDiagramCommand(file: string, options: Options, cli: Cli): Promise<void> {
  const { kind, out, monochrome } = options;
  const format = (['svg', 'png'] as const).find((extension) => out?.toLowerCase().endsWith(`.${extension}`));
  if (out !== undefined && !format) throw UserError.usage('cli:usage.bad-value', { value: out, name: '--out' });
  const [{ checkDrawnModel }, { drawDiagram, needsObservation }, { loadLayoutEngine }, svg, { replaceFile }] =
    await Promise.all([
      import('../../runner/drawn-model.ts'),
      import('../../../engine/diagram/model/draw.ts'),
      import('../../../engine/diagram/model/layout-engine.ts'),
      import('../../../engine/diagram/model/svg.ts'),
      import('../../files/disk.ts'),
    ]);
  const source = await readModel(cli, file);
  const { text } = source;
  const model = checkDrawnModel(source, getOverridesFromOptions(options));
  const routes = needsObservation(model, text, kind)
    ? (await import('../../../engine/diagram/model/route-observation.ts')).observeRoutes(model, text)
    : undefined;
  const diagram = await drawDiagram({ model, text, t: cli.t, routes }, kind, await loadLayoutEngine());
  if (kind === 'flowchart' && diagram.nodes.length === 0) throw new UserError('diagram:no-flowchart');
  const image = svg.renderDiagramSvg(diagram, monochrome ? svg.MONOCHROME_STYLE : svg.COLOUR_STYLE);
  if (out && format === 'png') {
    const { rasterizePicture, wasmReady } = await import('../../runner/rasterize.ts');
    await wasmReady;
    await replaceFile(out, rasterizePicture(image));
  } else if (out) await replaceFile(out, image.svg);
  cli.printResult({ file: out, ...toDiagramJson(diagram) }, () =>
    out ? cli.t('files:saved', { name: out }) : image.svg,
  );
}

const defineCommand: DefineCommand = (command, cli) => {
  addSetOption(command, cli)
    .description(cli.t('diagram:cli.description'))
    .argument('<file>', cli.t('cli:argument.file'))
    .addOption(new Option('--kind <kind>', cli.t('diagram:cli.kind')).choices(DIAGRAM_KINDS).default('scheme'))
    .option('--out <file>', cli.t('diagram:cli.out'))
    .option('--monochrome', cli.t('diagram:cli.monochrome'))
    .action((file: string, options: Options) => runDiagramCommand(file, options, cli));
};

export default defineCommand;

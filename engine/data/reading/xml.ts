/** Event-based XML parsing, which builds no document tree. */
import { Parser, decode } from 'saxen';

export type Attributes = Readonly<Record<string, string | undefined>>;

export interface XmlListener {
  /** Attribute values are not decoded: see `decodeEntities`. */
  readonly onOpen: (tag: string, getAttributes: () => Attributes) => void;
  /** `text` is the element's decoded content, if it has no child elements. */
  readonly onClose?: (tag: string, text: string) => void;
}

export const decodeEntities = (text = ''): string => decode(text);

const removePrefix = (name: string): string => name.slice(name.indexOf(':') + 1);

/** Tags are reported without their namespace prefix. Throws if `xml` is malformed. */
export function parseXml(xml: string, { onOpen, onClose }: XmlListener): void {
  const parser = new Parser();
  let text = '';
  parser.on('openTag', (name, getAttributes) => {
    text = '';
    onOpen(removePrefix(name), getAttributes);
  });
  parser.on('text', (content) => (text += decode(content)));
  parser.on('closeTag', (name) => onClose?.(removePrefix(name), text));
  parser.parse(xml);
}

/** Returns the attributes of each `tag` element, in document order. */
export function findElements(xml: string, tag: string): Attributes[] {
  const elements: Attributes[] = [];
  parseXml(xml, { onOpen: (name, getAttributes) => name === tag && elements.push(getAttributes()) });
  return elements;
}

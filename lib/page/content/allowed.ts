// What a notebook's own HTML and SVG may hold. Names are in lower case, as the parser gives them;
// the browser restores SVG's capitals.

export const htmlTags = words(`
  a abbr address article b bdi bdo big blockquote br caption center cite code col colgroup dd del
  details dfn div dl dt em figcaption figure font h1 h2 h3 h4 h5 h6 hr i img ins kbd li mark meter
  ol p pre progress q rp rt ruby s samp section small span strike strong sub summary sup table
  tbody td tfoot th thead time tr tt u ul var wbr
  math mfrac mi mn mo mover mroot mrow mspace msqrt msub msubsup msup mtable mtd mtext mtr munder
  munderover`);

export const svgTags = words(`
  circle clippath defs desc ellipse g line lineargradient marker mask path pattern polygon
  polyline radialgradient rect stop svg symbol text textpath title tspan use`);

/** Shown as a link, since a page fetches nothing. */
export const mediaTags = words("audio embed iframe object source video");

/** Dropped with all they hold. */
export const opaqueTags = words("annotation head option script style template textarea");

/** Dropped, while their text is kept. */
export const unwrappedTags = words(`
  aside base body button fieldset footer foreignobject form header html image input label legend
  link main meta nav noscript picture select semantics`);

export const htmlAttributes = words(`
  align alt aria-hidden aria-label class color colspan data-* dir display height id lang max min
  open reversed role rowspan scope span start style tabindex title type valign value width`);

/** Allowed on a drawing's elements, besides those above. */
export const svgAttributes = words(`
  aria-roledescription clip-path clip-rule cx cy d dominant-baseline dx dy fill fill-opacity
  fill-rule font-family font-size font-style font-weight fr fx fy gradienttransform gradientunits
  marker-end marker-mid marker-start markerheight markerunits markerwidth mask offset opacity orient
  paint-order patterntransform patternunits pointer-events points preserveaspectratio r refx refy
  rx ry stop-color stop-opacity stroke stroke-dasharray stroke-dashoffset stroke-linecap
  stroke-linejoin stroke-miterlimit stroke-opacity stroke-width text-anchor transform viewbox
  visibility x x1 x2 y y1 y2`);

const styleProperty = new RegExp(
  `^(${words(`
    --wb background border clear color display fill float font height letter-spacing line-height
    list-style margin max-height max-width min-width opacity padding stop stroke text vertical-align
    white-space width`).join("|")})(-[a-z-]+)?$`,
);

/** The declarations that neither load anything nor lift an element out of its cell. */
export function allowedStyle(style: string): string {
  return style
    .split(";")
    .filter((declaration) => {
      const [property, value = "", ...rest] = declaration.toLowerCase().split(":");
      const plain = value.replace(/\b(rgba?|hsla?|calc|var)\(|\burl\(#/g, "");
      return styleProperty.test(property.trim()) && rest.length === 0 && !/[(\\@{}]/.test(plain);
    })
    .join(";");
}

function words(text: string): string[] {
  return text.trim().split(/\s+/);
}

// An ESLint rule that holds style sheets to the oldest browsers.
//
// Something newer may stand inside @supports, or after a declaration of the same property.

import { features, lackedBy } from "./oldest-browsers.js";

const { css } = features;

// A page is whole without these.
const MAY_BE_IGNORED =
  /^(-webkit-|accent-color|color-scheme|cursor|hyphens|overscroll-|print-|scroll|text-wrap|touch-action)/;

const FUNCTION_GROUPS = [css.types, css.types.color, css.types.gradient, css.types.image];

function nodesIn(value) {
  return [value, ...(value.children ?? []).flatMap(nodesIn)];
}

/** The feature that one word, function or number in a property's value needs. */
function featureOf(node, property) {
  if (node.type === "Function") return FUNCTION_GROUPS.map((all) => all[node.name]).find(Boolean);
  if (node.type === "Identifier") return css.properties[property]?.[node.name];
  if (node.type !== "Dimension") return undefined;
  if (/^[dsl]v/.test(node.unit)) return css.types.length.viewport_percentage_units_dynamic;
  if (node.unit.startsWith("cq")) return css.types.length.container_query_length_units;
  return css.types.length[node.unit];
}

function create(context) {
  let guarded = 0;

  function check(node, name, feature, prefixed) {
    const browsers = lackedBy(feature, prefixed);
    if (browsers && !guarded) {
      context.report({ loc: node.loc, message: `${name} is missing from ${browsers}.` });
    }
  }

  function checkDeclaration(declaration, index, block) {
    const { property, value } = declaration;
    const earlier = block.slice(0, index).map((other) => other.property);
    if (MAY_BE_IGNORED.test(property) || earlier.includes(property)) return;
    const prefixed = block.some((other) => other.property === `-webkit-${property}`);
    check(declaration, `'${property}'`, css.properties[property], prefixed);
    for (const node of nodesIn(value)) {
      const isPrefixed = prefixed || block.some((other) => isWebkitForm(other, node));
      check(node, `'${node.name ?? node.unit}'`, featureOf(node, property), isPrefixed);
    }
    const display = block.find((other) => other.property === "display");
    const isGrid = display && context.sourceCode.getText(display).includes("grid");
    // Where another rule makes it a grid, `grid-gap` says so.
    if (/^(row-|column-)?gap$/.test(property) && !isGrid) {
      const name = `'${property}' with no 'display: grid' beside it`;
      check(declaration, name, css.properties.gap.flex_context);
    }
  }

  const isWebkitForm = (declaration, { name }) =>
    context.sourceCode.getText(declaration).includes(`-webkit-${name}`);
  const checkSelector = (node) => check(node, `':${node.name}'`, css.selectors[node.name]);

  return {
    "Atrule[name=supports]": () => guarded++,
    "Atrule[name=supports]:exit": () => guarded--,
    Atrule: (node) => check(node, `'@${node.name}'`, css["at-rules"][node.name]),
    "Rule Rule": (node) => check(node, "Nesting", css.selectors.nesting),
    FeatureRange: (node) => check(node, "A range", css["at-rules"].media.range_syntax),
    PseudoClassSelector: checkSelector,
    PseudoElementSelector: checkSelector,
    "PseudoClassSelector[name=not] > SelectorList"(node) {
      const isSimple = node.children.length === 1 && node.children[0].children.length === 1;
      if (!isSimple)
        check(node, "More than one selector in :not()", css.selectors.not.selector_list);
    },
    Block(node) {
      node.children.filter(({ type }) => type === "Declaration").forEach(checkDeclaration);
    },
  };
}

export const rules = { "oldest-browsers": { create } };

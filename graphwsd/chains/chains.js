for (const section of document.querySelectorAll("section")) {
  const article = section.querySelector("article");
  const canvas = article.querySelector("svg");
  const switches = new Map([...section.querySelectorAll("input")].map((box) => [box.value, box]));
  const members = new Map([...switches.keys()].map((chain) => [chain, []]));
  for (const mark of article.querySelectorAll("mark")) members.get(mark.dataset.chain).push(mark);

  // From one member to the next: an arch within a line, and otherwise a curve down the page.
  const link = (from, to) =>
    to.top < from.bottom
      ? `M${from.x} ${from.top}C${from.x} ${from.top - 14} ${to.x} ${to.top - 14} ${to.x} ${to.top}`
      : `M${from.x} ${from.bottom}C${from.x} ${from.bottom + 14} ${to.x} ${to.top - 14} ${to.x} ${to.top}`;

  const draw = () => {
    const shown = [...switches.values()].filter((box) => box.checked);
    const origin = article.getBoundingClientRect();
    const place = (mark) => {
      const [box] = mark.getClientRects();
      const x = box.left + box.width / 2 - origin.left;
      return { x, top: box.top - origin.top, bottom: box.bottom - origin.top };
    };
    // All the measuring comes before any change, so that a novel is laid out once.
    const places = shown.map((box) => members.get(box.value).map(place));
    for (const mark of article.querySelectorAll(".shown")) mark.classList.remove("shown");
    canvas.replaceChildren(
      ...shown.map((box, at) => {
        const colour = box.closest(".chain").style.getPropertyValue("--chain");
        for (const mark of members.get(box.value)) {
          mark.classList.add("shown");
          mark.style.setProperty("--chain", colour);
        }
        const path = document.createElementNS(canvas.namespaceURI, "path");
        path.setAttribute("d", places[at].slice(1).map((to, i) => link(places[at][i], to)).join(""));
        path.setAttribute("stroke", colour);
        path.dataset.chain = box.value;
        return path;
      }),
    );
  };

  section.addEventListener("change", draw);
  article.addEventListener("click", ({ target }) => switches.get(target.dataset.chain)?.click());
  new ResizeObserver(draw).observe(article);
}

// Under Powder, what each card costs and what would be left. The server lists every line-up's cost.
function price(form) {
  const { prices, free, each } = form.querySelector(".hand").dataset;
  if (!prices) return;
  const boxes = [...form.querySelectorAll("[name=card]")];
  const cost = (chosen) => parseInt(prices[chosen], 16);
  const bit = (box) => 1 << boxes.indexOf(box);
  let chosen = 0;
  const tag = (box) => {
    const more = cost(chosen | bit(box)) - cost(chosen);
    const label = box.parentNode.querySelector(".price");
    label.firstChild.textContent = more ? each.replace("#", more) : free;
    label.dataset.price = more;
  };
  // The strongest cards take the free places, and each other shows what it adds.
  const ticked = boxes.filter((box) => box.checked);
  for (const box of ticked.sort((a, b) => b.dataset.force - a.dataset.force)) {
    tag(box);
    chosen |= bit(box);
  }
  boxes.filter((box) => !box.checked).forEach(tag);

  const bill = form.querySelector(".bill");
  const left = bill.dataset.stock - cost(chosen);
  bill.querySelector("[data-cost]").textContent = cost(chosen);
  bill.querySelector("[data-left]").textContent = left;
  bill.classList.toggle("too-dear", left < 0);
  for (const [place, charge] of document.querySelectorAll(".camp:not(.enemy) .charges i").entries()) {
    charge.classList.toggle("pledged", place >= left && place < bill.dataset.stock);
  }
}

const priceAll = () => document.querySelectorAll("form.deploy").forEach(price);
for (const type of ["table:ticked", "table:swapped"]) document.addEventListener(type, priceAll);
priceAll();

// Seeded trees shaped like those that crowds teach: lopsided, with favourite things and questions
// that come up again and again, and a long tail that comes up once.

const SYLLABLES = "ba ce di fo gu han jel kir lom mun nar pe qui ros sta tho ul ven wi zy".split(" ");
const OPENINGS = ["Does it have a", "Is it a kind of", "Can it live on the", "Would it ever eat a"];

/** The chance that a leaf's thing, or a question, has not come up before. */
const NEW_THING = 0.32;
const NEW_QUESTION = 0.7;

/** Numbers from 0 to 1, the same for the same seed. */
function randomFrom(seed) {
  let state = seed;
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

/** A different word for each number. */
function word(number) {
  const digits = ((number * 7919) % 20 ** 4).toString(20).padStart(4, "0");
  return [...digits].map((digit) => SYLLABLES[parseInt(digit, 20)]).join("");
}

/** Gives 0, 1, 2 and so on, or else repeats a number, favouring those given most often. */
function crowd(random, chanceOfNew) {
  const given = [];
  let count = 0;
  return () => {
    const isNew = count < 20 || random() < chanceOfNew;
    // Half the repeats are drawn evenly, so that no favourite takes over.
    const repeat = () => (random() < 0.5 ? given[Math.floor(random() * given.length)] : Math.floor(random() * count));
    given.push(isNew ? count++ : repeat());
    return given.at(-1);
  };
}

/** A `Q:`/`A:` file with this many leaves. Trees from different seeds share things and questions. */
export function taughtTree(leaves, seed) {
  const random = randomFrom(seed);
  const [nextThing, nextQuestion] = [crowd(random, NEW_THING), crowd(random, NEW_QUESTION)];
  // Every tenth word is this crowd's own.
  const spelled = (number) => word(number) + (number % 10 === 0 ? SYLLABLES[seed % 20] : "");
  const lines = [];
  const sizes = [leaves];
  while (sizes.length > 0) {
    const size = sizes.pop();
    if (size === 1) {
      lines.push(`A:${spelled(nextThing())}`);
    } else {
      const question = nextQuestion();
      const yes = 1 + Math.floor((size - 1) * random() ** 2);
      lines.push(`Q:${OPENINGS[question % OPENINGS.length]} ${spelled(question)}?`);
      sizes.push(size - yes, yes);
    }
  }
  return lines.join("\n");
}

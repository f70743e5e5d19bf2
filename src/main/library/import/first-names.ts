import { foldWord } from '@shared/text';

// Common first names, model-labelled. They only hint at which part of a name is which.

/** Those that often begin a two-part name. */
const OPENERS = `amelia amy ana anna anne ann betty billy bobby daisy ella ellie emma eva evie
  francisco hans jean john jose juan lily lilly lisa lou luis maria marie mary mia miguel pierre
  sara sarah tommy`;

const OTHERS = `aaron abdul abigail ada adam adrian ahmed aiden aisha alba alberto alejandro alex
  alfie ali alice alicia amina amir amara andrea andres angel antoine antonio archie aria arjun
  arthur ava belen bella ben benjamin beth bruno caleb callum camila camille carla carlos carmen
  caroline charlie charlotte chloe claire clara claudia cleo cristina daniel daniela david diego
  dolores dylan eleanor elena eli elias elijah elise eliza elizabeth elsie emil emilia emily enzo
  erin esme ethan fatima felix fernanda fernando finn florence freddie freya gabriel george grace
  guadalupe hamza hana hannah harry hassan hazel heidi henry holly hugo ibrahim ignacio iker imogen
  ines iris isaac isabel isabella isla ivan ivy jack jacob jade jake jan jane javier jessica jesus
  jo joe jonas jorge joseph joshua jude jules julia kai karl kate katie kofi laura layla lea leah
  lena leo leon leonie liam lina lola louis louise luca lucas lucia lucy luisa lukas luke luz mae
  maisie manon manuel marco mario marta mateo matilda matthew maud max may maya mei michael mila
  millie milo mohamed mohammed molly muhammad nathan nicolas nina noa noah noel noor nora oliver
  olivia omar orla oscar pablo paul paula pedro peter phoebe pilar poppy priya rachel rafael raphael
  rosa rose rosie ruby ruth sadie sam samuel santiago sebastian sofia sophia sophie sue teresa tess
  theo tim tobias tom valentina valeria victor victoria violet william willow yara yusuf zara zoe`;

const openers = new Set(OPENERS.split(/\s+/));
const firstNames = new Set([...openers, ...OTHERS.split(/\s+/)]);

export function isFirstName(word = ''): boolean {
  return firstNames.has(foldWord(word).replace(/[ -].*/, ''));
}

export function opensTwoPartName(word = ''): boolean {
  return openers.has(foldWord(word));
}

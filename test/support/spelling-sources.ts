// The published lists that the ready-made ones must cover. docs/dictionary.md credits them.

const words = (text: string): string[] => text.trim().split(/\s+/);

/** England's National Curriculum, English Appendix 1, with its bracketed forms written out. */
export const CURRICULUM = {
  year1: words(`
    the a do to today of said says are were was is his has I you your they be he me she we no go so
    by my here there where love come some one once ask friend school put push pull full house our`),
  year2: words(`
    door floor poor because find kind mind behind child children wild climb most only both old cold
    gold hold told every everybody even great break steak pretty beautiful after fast last past
    father class grass pass plant path bath hour move prove improve sure sugar eye could should
    would who whole any many clothes busy people water again half money Mr Mrs parents Christmas`),
  years3And4: words(`
    accident accidentally actual actually address answer appear arrive believe bicycle breath
    breathe build busy business calendar caught centre century certain circle complete consider
    continue decide describe different difficult disappear early earth eight eighth enough exercise
    experience experiment extreme famous favourite February forward forwards fruit grammar group
    guard guide heard heart height history imagine increase important interest island knowledge
    learn length library material medicine mention minute natural naughty notice occasion
    occasionally often opposite ordinary particular peculiar perhaps popular position possess
    possession possible potatoes pressure probably promise purpose quarter question recent regular
    reign remember sentence separate special straight strange strength suppose surprise therefore
    though although thought through various weight woman women`),
  years5And6: words(`
    accommodate accompany according achieve aggressive amateur ancient apparent appreciate attached
    available average awkward bargain bruise category cemetery committee communicate community
    competition conscience conscious controversy convenience correspond criticise curiosity
    definite desperate determined develop dictionary disastrous embarrass environment equip
    equipped equipment especially exaggerate excellent existence explanation familiar foreign forty
    frequently government guarantee harass hindrance identity immediate immediately individual
    interfere interrupt language leisure lightning marvellous mischievous muscle necessary
    neighbour nuisance occupy occur opportunity parliament persuade physical prejudice privilege
    profession programme pronunciation queue recognise recommend relevant restaurant rhyme rhythm
    sacrifice secretary shoulder signature sincere sincerely soldier stomach sufficient suggest
    symbol system temperature thorough twelfth variety vegetable vehicle yacht`),
};

export const DOLCH = words(`
  a and away big blue can come down find for funny go help here I in is it jump little look make me
  my not one play red run said see the three to two up we where yellow you all am are at ate be
  black brown but came did do eat four get good have he into like must new no now on our out please
  pretty ran ride saw say she so soon that there they this too under want was well went what white
  who will with yes after again an any as ask by could every fly from give going had has her him
  his how just know let live may of old once open over put round some stop take thank them then
  think walk were when always around because been before best both buy call cold does don't fast
  first five found gave goes green its made many off or pull read right sing sit sleep tell their
  these those upon us use very wash which why wish work would write your about better bring carry
  clean cut done draw drink eight fall far full got grow hold hot hurt if keep kind laugh light
  long much myself never only own pick seven shall show six small start ten today together try warm`);

/** 95, with *Santa Claus* as two words. */
export const DOLCH_NOUNS = words(`
  apple baby back ball bear bed bell bird birthday boat box boy bread brother cake car cat chair
  chicken children Christmas coat corn cow day dog doll door duck egg eye farm farmer father feet
  fire fish floor flower game garden girl goodbye grass ground hand head hill home horse house
  kitty leg letter man men milk money morning mother name nest night paper party picture pig rabbit
  rain ring robin Santa Claus school seed sheep shoe sister snow song squirrel stick street sun
  table thing time top toy tree watch water way wind window wood`);

export const FRY = words(`
  the of and a to in is you that it he was for on are as with his they I at be this have from or
  one had by word but not what all were we when your can said there use an each which she do how
  their if will up other about out many then them these so some her would make like him into time
  has look two more write go see number no way could people my than first water been call who oil
  its now find long down day did get come made may part`);

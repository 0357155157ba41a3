//! The words that stand around an equation, in the app's languages.
//!
//! Only words that are known to change nothing are passed over, since “twice” or “sin” would.

/// Lines of words, in the order of `Language::ALL`.
const HARMLESS: &str = "\
    solve solving find finding work out calculate evaluate determine compute simplify state give \
    what whats which if when where given that suppose let then so hence now the this each following \
    equation equations value values solution unknown number missing of for in is to do does and an \
    linear makes make true satisfies such check verify show your answer answers ans working please \
    example question problem exercise try challenge bonus cm mm km kg ml \
    resolver resuelve resuelva halla hallar halle calcula calcular calcule despeja despejar \
    encuentra encontrar determina si cuando cuál cual cuánto cuanto vale es el la las en de del para \
    que ecuación ecuacion ecuaciones valor siguiente sabiendo respuesta solución comprueba \
    löse lösen loese sie berechne berechnen bestimme bestimmen finde wenn was wie groß ist die der \
    den das von für fuer nach auf aus mit und gilt gleichung gleichungen wert folgende lösung \
    résoudre resoudre résous résolvez trouve trouver trouvez calculer calculez détermine déterminer \
    déterminez sachant tel telle quelle quel est le les dans pour et équation équations valeur \
    suivante réponse alors donc vaut \
    resolva determine encontre ache se qual quanto é na em da equação equacao equações seguinte \
    sabendo resposta solução então \
    حل حلّ أوجد اوجد جد احسب إذا اذا كان كانت فما ما قيمة المعادلة المعادله في التالية الآتية الإجابة";

/// Chinese and Japanese have no spaces, so a word there is known by a part of it.
const HARMLESS_PARTS: &str = "解 方程 求 計算 计算 已知 若 如果 则 那么 的值 の値 のとき ならば 答";

/// A letter after one of these is the unknown's name, and not the start of the equation.
const NAMING: &str = "for nach für fuer para pour";

/// Next to a number, these make a line a question.
const ASKING: &str = "\
    of is by than plus minus times over divided double twice half halve triple squared cubed root \
    percent add subtract multiply divide round what solve find calculate evaluate simplify expand \
    factorise factorize de del por entre más menos doble mitad von mal durch hälfte doppelte fois \
    moins moitié mais vezes dobro metade من ضعف نصف";

const QUESTIONS: &str = "\
    q qn # no nr nº n° question problem exercise ex example task pregunta ejercicio problema \
    aufgabe frage exercice questão exercício 問 問題 第 题 例 سؤال السؤال تمرين";

fn is_among(word: &str, list: &str) -> bool {
    let word = word.to_lowercase();
    list.split(' ').any(|it| it == word)
}

fn is_unspaced(letter: char) -> bool {
    letter.is_alphabetic() && matches!(letter, '\u{2e80}'..='\u{9fff}' | '\u{ac00}'..='\u{d7af}')
}

/// The word that the text starts with. One letter is no word, where words are spelled.
pub fn starts(text: &str) -> Option<&str> {
    let first = text
        .chars()
        .next()
        .filter(|&it| it.is_alphabetic() && it != 'ー')?;
    let belongs = |c: char| c.is_alphabetic() && is_unspaced(c) == is_unspaced(first);
    let rest = text.trim_start_matches(belongs);
    let joined = rest
        .strip_prefix(['\'', '’'])
        .filter(|it| it.starts_with(belongs));
    let word = &text[..text.len()
        - joined
            .map_or(rest, |it| it.trim_start_matches(belongs))
            .len()];
    (is_unspaced(first) || word.len() > first.len_utf8()).then_some(word)
}

pub fn is_harmless(word: &str) -> bool {
    let is_spelled = |part: &str| part.chars().count() == 1 || is_among(part, HARMLESS);
    match word.starts_with(is_unspaced) {
        true => HARMLESS_PARTS.split(' ').any(|part| word.contains(part)),
        false => word.split(['\'', '’']).all(is_spelled),
    }
}

pub fn is_naming(word: &str) -> bool {
    is_among(word, NAMING)
}

pub fn is_asking(word: &str) -> bool {
    is_among(word, ASKING)
}

pub fn names_a_question(word: &str) -> bool {
    is_among(word, QUESTIONS)
}

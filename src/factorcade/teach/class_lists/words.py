"""Words that class lists use, in many languages, and what a heading made of them stands for.

They are compared in small letters and without accents. No list of words can be complete, so the
other modules also go by a list's structure, and ask when the two do not agree.
"""

import re
from enum import Enum, auto
from functools import cache, lru_cache

from factorcade.teach.name_order import plain_letters


class Role(Enum):
    """What a column holds, going by its heading."""

    FIRST_NAME = auto()
    PARTICLE = auto()
    SURNAME = auto()
    NAME = auto()
    """A whole name. Beside a column for one of its parts, it is the other part."""
    SURNAME_THEN_FIRST = auto()
    OTHER_PERSON = auto()
    ID = auto()
    """Tells two pupils of the same name apart."""
    STATUS = auto()
    """Says whether someone is a pupil."""
    OTHER = auto()
    UNKNOWN = auto()


NAME_ROLES = (Role.FIRST_NAME, Role.SURNAME, Role.NAME, Role.SURNAME_THEN_FIRST)

_FIRST_NAME = """firstname firstnames forename forenames givenname givennames vorname vornamen
    rufname prenom prenoms voornaam roepnaam imie imiona fornavn fornamn etunimi kutsumanimi
    eesnimi keresztnev utonev prenume имя імя όνομα 名 名前 이름"""
_SURNAME = """ազգանուն გვარი тегі familiya familiyasi mbiemri uppnamn
    lastname surname surnames familyname longname langname nachname familienname
    zuname apellido apellidos apelido apelidos sobrenome cognome cognom cognoms achternaam
    familienaam nazwisko prijmeni priezvisko prezime priimek efternavn etternavn efternamn
    sukunimi perekonnanimi vezeteknev csaladnev soyad soyadi soyisim pavarde uzvards abizenak
    фамилия прізвище презиме επώνυμο επίθετο 姓 姓氏 名字 苗字 성 اللقب นามสกุล"""
_NAME = """անուն სახელი аты нэр ism ismi igama amagama ስም பெயர் పేరు ಹೆಸರು പേര് નામ ਨਾਮ නම ឈ្មោះ ຊື່ အမည်
    name names namen fullname displayname nom noms naam nome nomes nombre nombres navn
    namn nafn nimi nev nume jmeno meno ime isim adi vardas vards nama pangalan jina enw ainm
    izena emri фио піб имя імя име ονοματεπώνυμο 姓名 氏名 学生姓名 學生姓名 生徒名 児童名 성명
    الاسم اسم نام שם नाम ชื่อ নাম"""
_PARTICLE = "tussenv voorv tussenvoegsel tussenvoegsels voorvoegsel voorvoegsels"
_PUPIL = """pupil pupils student students studentin child children learner learners kid kids
    participant participants attendee attendees member members schuler schulerin schulerinnen
    kind kinder eleve eleves etudiant etudiants enfant alumno alumna alumnos alumnas alumnado
    estudiante estudiantes aluno aluna alunos alunno alunna alunni studente studenti leerling
    leerlingen elev elever oppilas oppilaan uczen uczniowie ucznia zak tanulo ogrenci siswa
    murid ученик учащийся учень μαθητής 学生 學生 生徒 학생 الطالب الطالبة תלמיד התלמיד"""
_ADULT = """teacher teachers tutor tutors instructor staff aide assistant ta organizer organiser
    owner administrator admin observer proctor parent parents guardian guardians carer
    mother father relative contact emergency doctor lehrer lehrerin lehrkraft klassenlehrer
    klassenlehrerin eltern mutter vater enseignant enseignante professeur responsable mere pere
    profesor profesora professor professora maestro maestra madre padre docente insegnante
    leerkracht docent ouder nauczyciel учитель 教师 老师 家长 保護者 担任"""
_ID = """id ids identifier sourcedid upn uln uid username user login email mail adno admission
    dob birth birthdate birthday geburtsdatum naissance nacimiento matricule matricula
    leerlingnummer 学号 學號 学籍番号"""
_STATUS = "role roles rolle rol status type enrollment enrolment active"
_OTHER = """no nr num number numero n class classes classe clase klasse klasa klas group gruppe
    groupe grupo groep form reg section year grade level room house school course gender sex
    sexe sexo geschlecht age date datum phone address password notes note comment comments score
    points mark marks total average moyenne middle initial initials nickname file sheet homeroom
    отчество батькові класс клас 番号 性别 性別 班级 序号 번호"""
_CONNECTIVES = (
    "of the de du des del della dell do da l d la el y e et and und en i a ve og och ja és и και"
)
_FILLERS = f"""s in innen legal preferred chosen known as official full complete display required
    optional first given christian last family primer segundo primeiro paterno materno completo
    completa complet famille usage الأول الكامل العائلة פרטי משפחה מלא {_CONNECTIVES}"""
_TITLE = """team waiting reserve writing reading music history geography
    toplam ortalama ortalamasi sinif yhteensa keskiarvo summa gennemsnit gjennomsnitt
    medel gemiddelde razem srednia celkem prumer osszesen atlag jumlah rata σύνολο среднее 平均
    class classes classe clase klasse klasa klas turma group gruppe groupe grupo groep
    table set form year grade level room period section term semester week page seite pagina
    school schule ecole escuela escola academy primary elementary college roster register
    attendance list liste lista lijst klassenliste namensliste report export exported printed
    generated created updated summary total totals sum summe gesamt totale totaal count average
    mean median maximum max minimum highest lowest out punkte possible points moyenne durchschnitt
    promedio media boys girls males females absent present end date test maths math mathematics
    science english homework класс клас список итого всего 合计 合計 总计 名单 名簿 班"""
_ALSO_NAMES = """max page mark marks child kid english media set mean lista ime adi ad nama nome
    ten ho first last"""
"""Words of headings and titles that people are called too."""
_HONORIFICS = """mr mrs ms miss mx dr prof sir frau herr mme mlle madame monsieur sra senora juf
    meester"""
_GONE = """inactive withdrawn left leaver dropped archived deleted tobedeleted suspended
    transferred graduated former unenrolled"""
_GENDERS = """m f w d x male female boy girl mannlich weiblich masculin feminin masculino
    femenino jongen meisje м ж 男 女 yes no true false y n"""
_NAME_ENDINGS = ("name", "naam", "navn", "namn", "nimi")
_PHRASES = {
    Role.FIRST_NAME: r"(?:first|given|christian|preferred|chosen) ?names?|^first$|^ad$|^ten$"
    r"|primeiro nome|nama depan|الاسم الاول|שם פרטי|krestni jmeno|nombre de pila",
    Role.SURNAME: r"(?:last|family|sur) ?names?|^last$|^ho$|nom de famille|nom d usage|ultimo nome"
    r"|nama belakang|اسم العايلة|שם משפחה|نام خانوادگی",
    Role.NAME: r"^ho (?:va )?ten$|^ad soyad$|^last first$",
}


def words_in(text: str) -> list[str]:
    """Return the words and the numbers in a text, as they are compared."""
    joined = re.sub("(?<=[а-я])['’\u02bc](?=[а-я])", "", plain_letters(text))  # Ukrainian ім’я.
    return re.findall(r"[^\W\d_]+|\d+", joined)


@cache
def _known(words: str) -> frozenset[str]:
    return frozenset(words_in(words))


def _has(words: list[str], known: str) -> bool:
    return not _known(known).isdisjoint(words)


def _heading_words(heading: str) -> list[str]:
    """Take "studentFirstName" apart, and leave out a remark in brackets."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading[:100])
    joined = re.sub(r"(?i)\b(fore|long|user|sourced|nick|e)[- ](?=name|id|mail)", r"\1", spaced)
    return words_in(re.sub(r"(?<=.)[(\[].*", "", joined))


def _is_known(word: str) -> bool:
    groups = (_FIRST_NAME, _SURNAME, _NAME, _PARTICLE, _PUPIL, _ADULT, _ID, _STATUS, _OTHER)
    return any(word in _known(group) for group in groups)


@lru_cache(maxsize=4096)
def role_of(heading: str) -> Role:
    """Return what the column under a heading holds."""
    words = _heading_words(heading)
    phrases = {role: re.search(pattern, " ".join(words)) for role, pattern in _PHRASES.items()}
    if _has(words, _ADULT):
        return Role.OTHER_PERSON
    if _has(words, _ID) or (_has(words, _PUPIL) and _has(words, "no nr number")):
        return Role.OTHER if _has(words, "class school course section") else Role.ID
    if _has(words, _STATUS):
        return Role.STATUS
    if _has(words, _OTHER) and not (_has(words, "middle") and phrases[Role.FIRST_NAME]):
        return Role.OTHER
    if _has(words, _PARTICLE):
        return Role.PARTICLE
    if phrases[Role.NAME]:
        return Role.SURNAME_THEN_FIRST
    return _name_role(words, phrases[Role.FIRST_NAME], phrases[Role.SURNAME])


def _name_role(
    words: list[str], first_phrase: re.Match[str] | None, last_phrase: re.Match[str] | None
) -> Role:
    def place(known: str) -> int | None:
        return next((at for at, word in enumerate(words) if word in _known(known)), None)

    first, last, name = place(f"{_FIRST_NAME} first given"), place(f"{_SURNAME} last"), place(_NAME)
    if first is not None and last is not None:
        return Role.SURNAME_THEN_FIRST if last < first else Role.NAME
    if last_phrase or (first_phrase and last is None):
        return Role.SURNAME if last_phrase else Role.FIRST_NAME
    if _has(words, _FIRST_NAME):  # Beside it, a plain "name" is the surname.
        is_alone = name is None or name == first
        return Role.FIRST_NAME if is_alone else Role.SURNAME_THEN_FIRST
    if _has(words, _SURNAME) and last is not None:
        is_alone = name is None
        return Role.SURNAME if is_alone else Role.NAME if last else Role.SURNAME_THEN_FIRST
    if name is not None or _has(words, _PUPIL) or any(w.endswith(_NAME_ENDINGS) for w in words):
        is_other = any(not _is_known(w) and w not in _known(_FILLERS) for w in words)
        return Role.UNKNOWN if is_other else Role.NAME
    return Role.UNKNOWN


@lru_cache(maxsize=4096)
def is_heading_text(cell: str) -> bool:
    """Return whether a cell has nothing in it but the words of headings."""
    words = _heading_words(cell)
    if any(re.fullmatch(pattern, " ".join(words)) for pattern in _PHRASES.values()):
        return True
    has_word = any(len(word) > 1 or not word.isascii() for word in words if _is_known(word))
    are_all_known = all(_is_known(word) or word in _known(_FILLERS) for word in words)
    is_cut_short = " " in cell and _has(words[-1:], _CONNECTIVES)  # As in "Pupil A".
    return has_word and are_all_known and not is_cut_short


def may_be_a_surname(cell: str) -> bool:
    """Return whether a heading is one word that is also somebody's name or role, such as Child."""
    words = words_in(cell)
    return len(words) == 1 and _has(words, f"{_PUPIL} {_ALSO_NAMES}")


def is_preferred(heading: str) -> bool:
    """Return whether a heading marks the name that a pupil goes by."""
    return _has(_heading_words(heading), "preferred chosen known rufname roepnaam usage")


def is_second_surname(heading: str) -> bool:
    """Return whether a heading marks the second of two surnames."""
    return _has(words_in(heading), "segundo materno 2")


def is_pupil_word(cell: str) -> bool:
    """Return whether a cell says that someone is a pupil."""
    words = words_in(cell.partition("/")[0])
    return len(words) == 1 and _has(words, _PUPIL)


def is_adult_word(cell: str) -> bool:
    """Return whether a cell says that someone is a teacher or another adult."""
    return _has(words_in(cell), _ADULT)


def says_gone(cell: str) -> bool:
    """Return whether a cell says that a pupil has left."""
    return _has(words_in(cell), _GONE)


def is_flag(cell: str) -> bool:
    """Return whether a cell is a gender, a yes or no, or a role."""
    words = words_in(cell)
    return len(words) == 1 and _has(words, f"{_GENDERS} {_PUPIL} {_ADULT}")


def names_an_adult(text: str) -> bool:
    """Return whether a text is like "Mrs Hale", "Teacher: Jo Hale" or "Jo Hale (teacher)"."""
    words, remark = words_in(text), re.search(r"[(\[].*|^[^:]*:| [-–] .*", text)
    is_addressed = len(words) > 1 and _has(words[:1], f"{_HONORIFICS} teacher")
    return is_addressed or (remark is not None and is_adult_word(remark[0]))


def names_a_group(text: str) -> bool:
    """Return whether a text is like "Blue Jays". Groups are often named with a colour."""
    words = words_in(text)
    return len(words) > 1 and _has(
        words[:1], "red blue green yellow orange purple gold golden silver"
    )


def has_title_word(text: str) -> bool:
    """Return whether a text has a word that titles and totals use. A name may have one too."""
    words = words_in(text)
    is_compound = any(word.endswith(("schule", "school", "liste", "班")) for word in words)
    return is_compound or _has(words, f"{_TITLE} {_NAME} pupils students children eleves alumnos")


def has_only_harmless_words(text: str) -> bool:
    """Return whether all the words of titles in a text are ones that people are called too."""
    return not has_title_word(" ".join(w for w in words_in(text) if w not in _known(_ALSO_NAMES)))


def is_title(text: str) -> bool:
    """Return whether a text is certainly a title or a total, and no name."""
    words = words_in(text)
    letters = [
        word for word in words if not word.isdigit() and (len(word) > 1 or not word.isascii())
    ]
    has_number, known = (
        any(map(str.isdigit, words)),
        _known(f"{_TITLE} {_FILLERS} {_NAME} {_PUPIL}"),
    )
    if not has_title_word(text) or text.startswith(("=", "+", "@")):
        return text.endswith(":") or bool(words and words[0].isdigit() and _has(words[1:2], _PUPIL))
    if len(words) == 1:
        return not _has(words, _ALSO_NAMES)
    is_all_known = all(word in known for word in letters) and len(letters) > 1
    if len(words) == 2 and not has_number and _has(words, _ALSO_NAMES):
        is_all_known = _has(words, "points total class average")
    is_numbered = has_number and any(
        word in _known(_TITLE) or not word.isascii() or (words[0].isdigit() and word in known)
        for word in words[:2]
    )
    is_of_a_school = _has(words, "class school schule roster pupils students names klasse classe")
    return is_all_known or is_numbered or ":" in text or is_of_a_school

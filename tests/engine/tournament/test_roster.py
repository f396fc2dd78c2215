import pytest

from engine.tournament import roster
from engine.tournament.names import told_apart, twins
from engine.tournament.refusals import BadStep
from tests.engine.tournament.evenings import people

SHORT = ["Anna", "Beppe", "Nicolò", "Dario", "Gian Maria", "Elsa"]
FULL = [*people(5), "Ugo D’Aste"]


def names(text):
    return roster.names_of(roster.read(text)[0].lines)


def lines(pattern, listed, before=""):
    parts = [(name, *name.partition(" ")[::2]) for name in listed]
    rows = [pattern.format(name, a=a, b=b, n=n) for n, (name, a, b) in enumerate(parts, 1)]
    return before + "\n".join(rows)


@pytest.mark.parametrize("listed", [SHORT, FULL], ids=["short", "full"])
@pytest.mark.parametrize(
    "pattern",
    [
        *("{}", "  {}\xa0\r", "{}\n", "\u200e{}\u200b", '"{}"', "{},", "{};;", "\t{}\t\t", "*{}*"),
        *("{n}. {}", "{n}){}", "{n} - {}", "{n}\t{}", "{n},{}", "#{n} {}", "{n}\ufe0f\u20e3 {}"),
        *("- {}", "-{}", "• \u2060{}", "✅ {}", "{}\t333 123456{n}", "{} +39 333 123456{n}"),
        *("{};x{n}@example.org", "{}\tpagato", "[26/12/26, 20:1{n}] Gino: {}"),
        "26/12/26, 20:1{n} - Gino: {}",
    ],
)
def test_one_name_a_line(listed, pattern):
    for title in ("", "\ufeffTorneo di San Rocco 2026\n\n", "Chi viene:\n", "Nome\n"):
        assert names(lines(pattern, listed, title)) == listed


@pytest.mark.parametrize("listed", [SHORT, FULL], ids=["short", "full"])
def test_several_names_a_line(listed):
    for separator in (", ", ";", "\t", " | "):
        assert names(separator.join(listed)) == listed
        assert names(separator.join(listed[:4]) + "\n" + separator.join(listed[4:])) == listed
    assert names(f"Iscritti: {', '.join(listed[:-1])} e {listed[-1]}.") == listed
    assert names(" ".join(f"{n}. {name}" for n, name in enumerate(listed, 1))) == listed


@pytest.mark.parametrize(
    ("before", "pattern"),
    [
        ("", "{a}\t{b}"),
        ("", "{n},{a},{b}"),
        ("", "{}\tBorgo{n}"),
        ("Sagra del pesce\n", "{a}\t{b}"),
        ("Sagra del pesce\n", "{n}. {}"),
        ("Sagra del pesce\n\n", "{}"),
        ("Sagra;;;\n;;;\nN.;Nome;Cognome;Paese\n", "{n};{a};{b};Sori"),
        ("Town,First name,Last name,Paid\n", '"Sori, GE",{a},{b},yes'),
        ("Nome,Note\n", '{},"paga dopo;\r\nporta le carte"'),
        ("Tessera\tGiocatore\tNote\n", "A{n}\t{}\tarriva tardi"),
    ],
)
def test_a_spreadsheet(before, pattern):
    assert names(lines(pattern, FULL, before) + "\n\nTotale\t6") == FULL


def test_a_stray_separator_does_not_move_a_row_out_of_its_columns():
    table = lines("{n},{},Sori", FULL, "N,Nome,Paese\n").replace("Sori", "Sori; Recco", 1)
    assert names(table) == FULL


@pytest.mark.parametrize(
    ("before", "pattern"),
    [
        (
            "Timestamp,Email Address,Who are you?,Staying for dinner?\n",
            "3/5/2027 20:1{n}:07,x{n}@example.org,{},Yes",
        ),
        (
            "Informazioni cronologiche;Paese;COGNOME NOME SOCIO;Tel.\n",
            "05/03/2027 20.1{n}.07;Borgo{n};{};333 000000{n}",
        ),
        ('"Ora","Come ti chiami?","Resti a cena?"\n', '"2027/03/05 8:1{n}:07 PM CET","{}","Sì"'),
        ("Ora,Chi sei,Da dove vieni\n", "20:1{n},{},Borgo{n}"),
        ("Nome di battesimo\tCognome\n", "{a}\t{b}"),
        ("Cognome;Nome\n", "{b};{a}"),
        ("Nome,Età,Cognome\n", "{a},7{n},{b}"),
        ("Nome squadra,Nome e cognome,Indirizzo\n", "Lupi Rossi{n},{},Via Roma {n}"),
        ("Nome,Soprannome\n", "{},Bacci{n}"),
        ("", "Borgo{n}\t{}\t333 000000{n}"),
        ("", "{}, Via Giuseppe Mazzini {n}, Genova"),
        ("", "{} via Roma {n}"),
        ("", "{}: 333000000{n}"),
        ("", "{}:333000000{n}"),
        ("", "333 000000{n} {}"),
        ("", "+39 333 000 000{n} - {}"),
        ("", "010/12345{n}, {}"),
        ("", "{} (tel. 333-000000{n})"),
        ("", "{} <x{n}@example.org>"),
        ("", "{n}. {} ✅"),
        ("", "👍🏼 {} ❤️"),
        ("", "{n}) {} (forse, dopo cena)"),
        ("", "{} - arriva tardi"),
        *[("", f"{{}} {remark}") for remark in ("pagato", "PAGATO", "Presente", "OK", "X")],
        ("", "{}...forse"),
        ("", "Nome: {}\nTelefono: 333000000{n}\nPaese: Sori\n"),
        ("", "@{} / 333000000{n}"),
        ("", "{} RSSMRA50C12D96{n}X"),
        ("", "{} P.zza Dante {n}"),
        ("", "{} con la moglie"),
        ("", "{n}. {} al posto di Pia Oneto"),
        ("", "{n}. Segnate anche {}"),
        ("", "20:1{n} {}: ci sono"),
        ("Da dove?,Chi?\n", "Borgo{n} Alto,{}"),
        ("Nome,Hai già giocato?,Allergie\n", "{},No,non posso mangiare noci"),
        ("", "{n}. {} porta le carte"),
        ("", "{} +1"),
        ("", "[x] {}"),
        ("", "{}      Sori      {n}0 €"),
        ("", "Gino: {}"),
        ("", "{}: ci sono"),
    ],
)
def test_what_cannot_be_part_of_a_name_is_dropped(before, pattern):
    assert names(lines(pattern, FULL, before)) == FULL


@pytest.mark.parametrize(
    "stamp",
    [
        *("05/03/27, 20:1{n} - {who}: ", "3/5/27, 8:1{n}\u202fPM - {who}: "),
        *("[20:1{n}, 12/03/2027] {who}: ", "\u200e[12/03/27, 20:1{n}:07] ~\u202f{who}: "),
        *("[12/3, 20:1{n}] {who}: ", "{who}, [12.03.2027 20:1{n}]\n"),
        *("{who}, [Mar 5, 2027 at 8:1{n} PM]:\n", "AB\n20:1{n}\n{who}\n"),
    ],
)
def test_a_chat_gives_its_senders_or_its_messages(stamp):
    def chat(*said):
        return "\n".join(stamp.format(n=n % 10, who=who) + x for n, (who, x) in enumerate(said))

    replies = zip(
        FULL, ["Io ci sono", "Presente", "👍", "Anch’io!", "Eccomi", "Ci sono"], strict=True
    )
    asked = ("Gino", "Chi viene venerdì?"), ("Pia", "Ci sono"), *replies, (FULL[0], "Grazie")
    assert names(chat(*asked, ("Pia", "Scusate, non posso"))) == FULL
    sent = [("Gino", name) for name in FULL[:-1]]
    sent += [("Gino", f"{FULL[-1]} <This message was edited>"), ("Pia", "<Media omessi>")]
    assert names("05/03/27, 20:00 - Gino ha aggiunto Pia\n" + chat(*sent)) == FULL
    growing = [(name, lines("{n}. {}", FULL[:n], "Venerdì\n")) for n, name in enumerate(FULL, 1)]
    assert names(chat(*growing[2:], ("Gino", "Perfetto, a domani"))) == FULL
    assert {each.kind for each in roster.read(chat(*sent))} == {"senders", "messages"}


def test_a_list_with_remarks():
    one, two, three, four, five, six = FULL
    text = f"""Torneo di venerdì
    1. {one} ✅
    2. {two} (forse)
    3. ~Ugo Ferrari~ {three}
    4. Pia Oneto ❌
    5. {four} e {five}
    6. Ivo Bo non viene
    7.
    {six}
    Riserve:
    1. Rita Gallo
    Ci vediamo alle 21
    Portate il vino"""
    (reading, *_) = roster.read(text)
    assert reading.names == FULL
    left_out = {line.text for line in reading.lines if not line.is_name}
    assert {"Ugo Ferrari", "Pia Oneto", "Ivo Bo", "Rita Gallo", "Portate il vino"} < left_out
    assert (
        names("\n".join([*FULL, "Ci vediamo alle 21", "Grazie a tutti", "Quota 10 euro"])) == FULL
    )
    assert names(f"Ciao a tutti, per venerdì siamo: {', '.join(FULL)}") == FULL
    assert names("Mario Rossi (Sori)\nMario Rossi (Recco)\nAnna (forse)") == [
        *("Mario Rossi (Sori)", "Mario Rossi (Recco)", "Anna")
    ]


@pytest.mark.parametrize(
    "remark",
    [
        *("Iscrizione gratuita", "Premi in natura\nSeguirà spaghettata", "Doors open at 8"),
        *("Inviato da iPhone", "Cordiali saluti,\nGino Bianchi", "NB: niente fumo", "Good luck"),
        *("Max 20 persone", "SI RACCOMANDA LA PUNTUALITÀ", "Quota 10 euro\nBuon Divertimento"),
        *("Non vengono:\nPia Oneto", "No: Pia Oneto, Ivo Bo", "Pia Oneto NON VIENE"),
        "Pia Oneto (annullato)",
    ],
)
def test_a_closing_remark_is_no_player(remark):
    assert names("\n".join([*FULL, remark])) == FULL


@pytest.mark.parametrize(
    "title",
    [
        *("Pro Loco Sori\n", "Memorial Gino Rossi", "Bar Sport\nVenerdì 12 marzo"),
        *("Hi Gino,\nhere are the names:", "Da: Gino Bianchi\nOggetto: nomi", "Confermati (6)"),
    ],
)
def test_an_opening_is_no_player(title):
    assert names("\n".join([title, *FULL])) == FULL


@pytest.mark.parametrize(
    "name",
    [
        *("Ermenegildo Amico", "Amico Giuseppe", "Xavier Dupont", "Li Wei", "Ugo Perfetto"),
        *("Nives dell’Acqua", "Natalino lo Bue", "Anna Maria Sera", "Zanzibar", "Cinzia Corso"),
    ],
)
def test_a_rare_name_is_kept_at_either_end(name):
    assert names("\n".join([name, *FULL])) == [name, *FULL]
    for between in ("", "Ospiti:", "Tavolo 2")[: 3 if " " in name else 1]:
        assert names("\n".join([*FULL, between, name, "Grazie"])) == [*FULL, name]


def test_a_chats_sentences_give_names_and_take_them_back():
    def chat(*said):
        return "\n".join(f"05/03/27, 20:11 - {each}" for each in said)

    one, two, three, four, five, six = FULL
    replies = chat(
        "Gino Oste: Chi c’è venerdì? Rispondete qui",
        f"{one}: Ci sono, e viene anche {two}",
        f"+39 333 000 0001: Ciao sono {three}, segnatemi",
        f"{four}: Sì, ma non ceno",
        f"{five}: Non mancherò. Grazie Gino",
        f"{six}: Can’t wait",
        "Pia Oneto: Purtroppo sono in ferie",
    )
    notes = chat(
        f"Gino: Per ora siamo {one}, {two}",
        f"Pia: Aggiungi {three} e {four}",
        *("Gino: Ivo Bo", f"Gino: {five} ci sarà", f"Gino: {six}", "Pia: Ahahah"),
        "Gino: Ivo Bo non viene più",
    )
    assert names(replies) == names(notes) == FULL


def test_an_address_does_not_tell_equal_names_apart():
    assert names("Mario Rossi (via Roma 3)\nMario Rossi (via Dante 5)") == ["Mario Rossi"] * 2


def test_whoever_says_no_is_left_out():
    form = lines("{};Sì;No", FULL, "Nome;Partecipi?;Vieni a cena?\n") + "\nPia Oneto;No;Sì"
    replies = lines("{}: ci sono, ma non vengo a cena", FULL) + "\nPia Oneto: non posso"
    states = lines("{},Confirmed", FULL, "Name,Status\n") + "\nPia Oneto,Cancelled"
    assert names(form) == names(replies) == names(states) == FULL


def test_names_inside_sentences():
    text = (
        f"Per venerdì ci sono {', '.join(FULL[:4])} e {FULL[4]}. Forse anche {FULL[5]}. A presto!"
    )
    assert names(text) == names(f"Buongiorno, vorrei iscrivere {', '.join(FULL)}") == FULL
    assert names("\n".join([*FULL, "", "Mi raccomando puntuali!!", "Baci"])) == FULL
    assert names("Zeno\tRossi") == ["Zeno Rossi"] and names("Dott. Bo\nPia ??") == [
        "Dott. Bo",
        "Pia",
    ]


def test_blocks_side_by_side():
    rows = [f"{n}\t{FULL[n - 1]}\t{n + 3}\t{FULL[n + 2]}" for n in (1, 2, 3)]
    assert names("\n".join(["N.\tNome\tN.\tNome", *rows])) == FULL
    assert sorted(names("\n".join(rows))) == sorted(FULL)
    halves = [row.replace(" ", "\t") for row in rows]
    assert names("\n".join(["N\tNome\tCognome\tN\tNome\tCognome", *halves])) == FULL


def test_a_guess_can_be_overruled_and_an_edit_stays_with_its_line():
    readings = roster.read(lines("{a}, {b}", people(5), "Lista\n"))
    assert readings[0].names == people(5)
    assert {tuple(each.names[:2]) for each in readings[1:]} == {
        *(("Anna", "Parodi"), ("Anna", "Beppe"), ("Parodi", "Bruzzone"))
    }
    (plain,) = roster.read("\n".join(SHORT))
    edits = plain.lines[0]._replace(is_name=False), plain.lines[1]._replace(text="Bepi 333 1234567")
    (longer,) = roster.read("\n".join(["Zeno", *SHORT]))
    assert roster.names_of(roster.edited(longer, edits)) == ["Zeno", "Bepi", *SHORT[2:]]


def test_real_names_that_look_like_something_else():
    real = ["Domenica Rossi", "Maria de Luca", "mario rossi", "Pino da Sori", "Gino il Rosso"]
    real += ["ANNA DEL BENE", "Gian-Luca Bò", "Lucia Sera", "M. Rossi", "Mario R.", "Rosa Piazza"]
    assert names("\n".join(real)) == real and names("\n".join(real[::-1])) == real[::-1]


def test_odd_names_are_names():
    column = ["So Yeon Kim", *FULL]
    assert names(lines("{n},{},Sori", column, "N,Nome,Paese\n")) == column
    odd = ["=1+1", "<b>Gio</b>", "Totò", "O’ Baciccia", "李明", "Player 7", "P8", "@rita", "-Ugo"]
    assert names("\n".join(odd)) == odd
    assert names("\n".join(odd[::-1])) == odd[::-1]
    assert len(names("\n".join(f"Player {letter}" for letter in "AEBCD"))) == 5
    assert names("A\nB\nC\nD\nE") == list("ABCDE")


def test_equal_names_wait_for_an_answer():
    listed = ["Nicolò", "Anna", "nicolo", "Anna (2)", "ANNA"]
    assert twins(listed) == ["Nicolò", "Anna"]
    assert told_apart(listed, {"Nicolò": "one"}) == ["Nicolò", "Anna", "Anna (2)", "ANNA"]
    assert told_apart(listed, {"Anna": "two"})[-1] == "ANNA (3)"
    assert len(told_apart(["x" * 40] * 2, {"x" * 40: "two"})[1]) == 40


def test_limits():
    with pytest.raises(BadStep, match="goes on for over 40"):
        names("Anna\n" + "x" * 41)
    with pytest.raises(BadStep, match="roster-too-large"):
        roster.read("x" * 100_001)
    with pytest.raises(BadStep, match="takes 200 players, and there are 5000"):
        roster.read("Anna\n" * 5000)
    assert len(names("Anna" + "\u0323\u0301" * 40_000)) == 1
    for text in ("", " \n\t", '"', "1\n2", "\0", ",,,", "Nome\tCognome", "\ud800"):
        assert names(text) == []

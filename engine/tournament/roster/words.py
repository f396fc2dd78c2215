"""What the words of a list say of it, in Italian, English and Genoese. All are folded."""

import re


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


# In a name, with or without a capital.
PARTICLES = _set(
    "d da dal dalla dalle de degli dei del dell della delle di do du el al la le li lo mc van von"
    " der den ben bin dos das y san santa o u"
)
# Seldom in a name.
CHATTER = _set(
    """
    a ad agli ai alla alle allo anche anchio ancora arriva arrivano arriviamo arrivo assente
    assenti avanti bene buon buona buonasera buongiorno cena cenare certo che chi ci ciao come
    con conferma confermata confermate confermato confermo contami contanti contatemi cosa domani
    domenica dopo dove e eccoci eccomi entro era euro fare forse gia giovedi gli grazie ha ho i il
    in inizio io iscritta iscritto iscrivo libero lunedi ma manca mancano martedi me mercoledi mi
    mille ne no noi non nuova nuovo oggi ok okay ora ore paga pagare pagata pagato per perfetto
    piu porta portare portate porto possibile posso posti posto presente presenti presto purtroppo
    puntuali quando quota ragazzi ricordate riserva ritardo ritrovo sabato saluti saro se segna
    segnami sera serata si siamo socia socio solo sono stasera su tardi ti tu tutte tutti un una
    va vediamo venerdi vengo veniamo venite vi viene vino voi volentieri vuoto
    absent all am and are at be bring but by can cant come coming confirmed count dinner everyone
    false for friday from have hello here hi im is it late maybe monday not of on paid please
    saturday see sorry sunday sure thank thanks the there thursday to tonight too true tuesday
    unpaid we wednesday who with yeah yep yes you falso vero
    asci ghe gracie sci vegno
    """
)
# After a name, or in a reply: whether this person is coming.
NO = re.compile(
    r"\b(?:non (?:ci s|c?e\b|ce la f|poss|puo|veng|vien|verr|riesc|gioc|partecip)|assente|passo"
    r"|salto|ritirat[oa]|rinunci[oa]|disdetto|absent|can ?(?:no)?t|wont|not (?:coming|me|playing)"
    r"|no vegno|no ghe son)"
)
BARE_NO = re.compile(r"(?:io )?no(?: grazie| thanks| sorry)?")
YES = re.compile(r"\b(?:ci s(?:ono|aro)|vengo|presente|im in|coming|ghe son)\b")
# In the header of a column that says so
COMING = _set(
    "partecipi partecipa vieni viene giochi gioca presente presenza coming attending playing"
)
DINNER = _set("cena pranzo dinner lunch")
# A heading over people who are not playing.
ASIDE = _set("riserve riserva attesa assenti ritirati reserves waiting waitlist absent")
TITLE = _set(
    "torneo tournament gara serata evening briscola biscambiggia lista list elenco roster iscritti"
    " iscrizioni partecipanti participants giocatori players zugoei totale totali total tot circolo"
    " club tavolo table"
)
STREET = _set("via viale piazza piazzale corso vico vicolo salita strada localita street road")

# In a column's header
FIRST = _set("first given battesimo firstname forename")
LAST = _set("cognome cognomi cognomme surname surnames last family lastname")
NAME = _set("nome nomi nomme nommi name names")
PERSON = _set(
    "nominativo nominativi giocatore giocatrice giocatori player players partecipante partecipanti"
    " participant participants iscritti zugou zugoei chiami soci member members fullname"
)
OTHER = _set(
    "email mail telefono tel cellulare cell phone mobile indirizzo address paese citta comune town"
    " city residenza note notes data date timestamp cronologiche tessera squadra team circolo club"
    " utente username soprannome nickname eta age nascita n nr num numero id"
)

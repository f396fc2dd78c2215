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
    abbraccio aggiungete aggiungi amica amico benissimo confermati cordiali ecco figlia figlio forza
    info iscrivete iscrivi iscrizione marito metti mettete moglie nb non ps segnate vengono
    verra add also best cancelled cheers friend good husband regards sent so wife
    """
)
# Not even with a capital
NEVER = CHATTER - _set(
    "a ad ai alla bene best buona can cena domenica e era friend gia good ha ho i il"
    " libero ma mi mille no nuova nuovo ora paga porta porto presto riserva sabato sera su"
    " tardi ti to tu va vero vi vino amico perfetto certo cosa falso solo"
)
SAINT = _set("san sant santa santo")
# Before a place or a time, and not a person
PLACING = _set("a al alla da dal in at on to")
FAREWELL = _set("saluti abbraccio grazie regards cheers thanks")
# Before a colon, in a letter's head or a notice
LABEL = _set("da from to cc oggetto subject nb ps info dove quando where when organizza referente")
# After a name, or in a reply: whether this person is coming.
NO = re.compile(
    r"\b(?:non (?:ci s|c?e\b|ce la f|poss|puo|veng|vien|verr|riesc|gioc|partecip)|assente|passo"
    r"|salto|ritirat[oa]|rinunci[oa]|disdett[oa]|annullat[oa]|forfait|cancell?ed"
    r"|absent|can ?(?:no)?t(?! wait)|wont(?! miss)"
    r"|not (?:coming|me|playing)|no vegno|no ghe son)"
)
BARE_NO = re.compile(r"(?:io )?no(?: grazie| thanks| sorry)?")
YES = re.compile(
    r"\b(?:ci s(?:ono|aro|iamo)|vengo|veniamo|presente|anchio|im in|me in|coming|ghe son"
    r"|non (?:manc\w+|vedo)|no problem)\b|^(?:si|yes|ok|certo)\b(?! (?:gioca|cena|mangia))"
)
# In a reply that has no yes
REGRET = _set("no non not purtroppo spiace dispiace ferie malato malata sorry unfortunately away")
# Before someone whom a reply brings along
WITH = _set("e ed anche con porto viene and with plus also bringing")
# In the header of a column that says who is coming
COMING = _set(
    "partecipi partecipa parteciperai partecipazione vieni viene verrai giochi gioca giocherai"
    " sarai presente presenza confermi conferma coming attend attending playing join rsvp"
)
# In a no to something else
DINNER = _set("cena ceno cenare pranzo mangiare bere pagare prima dinner lunch eat drink before")
# In a header that asks something else
BESIDES = DINNER | _set("con with auto macchina car spesso often")
# A heading over people who are not playing.
ASIDE = _set("riserve riserva attesa assenti ritirati reserves waiting waitlist absent")
GROUP = _set("tavolo table soci ospiti members guests")
TITLE = GROUP | _set(
    "torneo tournament gara serata evening briscola biscambiggia lista list elenco roster iscritti"
    " iscrizioni partecipanti participants giocatori players zugoei totale totali total tot circolo"
    " club memorial trofeo campionato sagra"
)
STREET = _set(
    "via viale piazza piazzale corso vico vicolo salita strada localita street road"
    " pzza pza cso vle loc fraz frazione"
)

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

### The bot's messages in Brazilian Portuguese.

## Numbers, dates and money

number = { $value }
number-group = { "." }
number-decimal = ,
date = { $day ->
        [1] 1º
       *[other] { $day }
    } de { $month ->
        [1] janeiro
        [2] fevereiro
        [3] março
        [4] abril
        [5] maio
        [6] junho
        [7] julho
        [8] agosto
        [9] setembro
        [10] outubro
        [11] novembro
       *[12] dezembro
    } de { $year }
list = { $first } e { $last }
# SIGN is a bare $ where that may be a peso, and PESO a peso of no named country.
money = { $currency ->
        [EUR] € { $amount }
        [CAD] CA$ { $amount }
        [GBP] £ { $amount }
        [CHF] CHF { $amount }
        [FRF] { $amount } francos
        [JPY] ¥ { $amount }
        [INR] ₹ { $amount }
        [BRL] R$ { $amount }
        [MXN] MX$ { $amount }
        [ARS] AR$ { $amount }
        [COP] CO$ { $amount }
        [CLP] CL$ { $amount }
        [PEN] S/ { $amount }
        [PESO] { $amount } pesos
        [DEM] DM { $amount }
        [ITL] { $amount } liras
        [ESP] { $amount } pesetas
        [SIGN] $ { $amount }
       *[USD] US$ { $amount }
    }
in-currency = em { $currency ->
        [EUR] euros
        [CAD] dólares canadenses
        [GBP] libras
        [CHF] francos suíços
        [FRF] francos
        [JPY] ienes
        [INR] rupias
        [BRL] reais
        [MXN] pesos mexicanos
        [ARS] pesos argentinos
        [COP] pesos colombianos
        [CLP] pesos chilenos
        [PEN] sóis
        [PESO] pesos
        [DEM] marcos
        [ITL] liras
        [ESP] pesetas
        [SIGN] $
       *[USD] dólares
    }
duration-seconds = { $seconds } s
duration-minutes = { $minutes } min { $seconds } s
duration-hours = { $hours } h { $minutes } min

## Shared words

game-name = { $kind ->
        [anagram] Anagrama
       *[prix] Preço
    }
game-ordinal = Jogo { $number }
game-title = { $game } · { game-ordinal }
tries = { $count } { $count ->
        [1] { try-noun }
       *[other] tentativas
    }
try-noun = tentativa
erased-item = Item de ex-participante
former-player = ex-participante
range = Entre { $low } e { $high }
range-one = Só pode ser { $price }
range-above = Mais de { $low }
range-below = Menos de { $high }
too-high = muito alto
too-low = muito baixo
right-price = acertou!

## Buttons

button-guess = Palpite
button-shuffle = Embaralhar
button-hint = Dica (1 tentativa)
button-my-tries = Minhas tentativas
button-all-tries = Ver tentativas
button-stop = Parar
button-reveal = Parar e revelar
button-hide = Parar e ocultar
button-give-up = Desistir
button-again = Jogar de novo
button-review = Análise
button-review-word = Análise { $number }
button-definition = Definição
button-definition-of = Definição: { $word }
button-share = Compartilhar
button-daily = Jogar o desafio do dia
button-start-anagram = 🔤 Ache a palavra
button-start-easy = ✅ Palavra fácil
button-start-real-price = 🏷️ Quanto custa?
button-start-match = ⏱️ Partida
button-home-daily = 📅 Desafio do dia
button-leaderboard = 🏆 Ranking
button-rules = Todas as regras
button-use-draft = Usar minha palavra
button-type-another = Digitar outra
button-full-leaderboard = Ranking completo
button-all-leaderboards = Todos os rankings
button-previous = Anterior
button-next = Próxima
button-new-season = Nova temporada
button-erase = Apagar tudo
button-forget = Apagar meus dados
button-start = Começar
button-bring-word = Trazer palavra
button-bring-lot = Trazer preço
button-change = Trocar
button-points = Todos os pontos
button-manage = Gerenciar
button-pause = Pausar
button-resume = Continuar
button-skip = Pular rodada
button-drop = Remover { $number }
button-refuse-secrets = Recusar segredos
button-accept-secrets = Aceitar segredos
button-edit = Editar
button-delete-pack = Apagar o pacote
button-play = Jogar
button-results = Resultados
button-answers = Respostas
button-report = Relatório
button-close = Encerrar
button-close-quiz = Encerrar o quiz
button-cancel = Cancelar

## The board

board-withheld = A moderação parou este jogo.
board-same-letters = Com as mesmas letras: { $words }
board-price = Preço: { $price }
board-setter = { $kind ->
        [anagram] Palavra escolhida
       *[prix] Preço escolhido
    } por { $name }
board-note = { $kind ->
        [anagram] Pista
       *[prix] Item
    }: { $note }
board-theme = Tema: { $theme }
board-duel = Duelo: só { $name } pode dar palpites
board-chat = { $kind ->
        [anagram] Pode digitar sua palavra direto no chat.
       *[prix] Pode digitar seu palpite direto no chat, sem centavos.
    }
board-chat-idle = Ninguém joga há { $minutes } minutos. Dê um palpite pelo botão para voltar a jogar pelo chat.
board-race = Corrida: ganha quem acertar primeiro.
board-easy = Jogo fácil: { $placed } letra no lugar certo, { $misplaced } letra no lugar errado.
board-earlier = { $count } { $count ->
        [1] tentativa anterior
       *[other] tentativas anteriores
    }
board-free = grátis
board-more-racers = e mais { $count }
board-most-tries = Mesmo sem limite, o jogo acaba depois de { $count } tentativas.
board-no-limit = Tentativas ilimitadas
board-tries-each = { $tries } por pessoa
board-tries-left = { $count ->
        [0] Acabaram as tentativas
        [1] Resta { $tries }
       *[other] Restam { $tries }
    }
board-word-language = Palavra em { $language }
board-not-in-dictionary = Esta palavra não está nos meus dicionários.
board-odds = Chance de ganhar com a melhor estratégia: { $percent }%
board-tolerance = Ganha quem acertar o preço com margem de { $percent }%.
board-tolerance-or-nearest = Ganha quem acertar o preço com margem de { $percent }%. O número inteiro mais próximo também vale.
board-letters-hidden = Leia a pista e escreva a palavra, com os acentos. As letras aparecem depois de { $count } erros.
board-accents-count = Os acentos contam.
board-wrong-accents = acentos errados
board-practice = Treino: este jogo não conta para o ranking.
play-hint = dica: a { $position }ª letra é **{ $letter }**

## A game's messages

opening = { $name } começou o jogo { $number }.
opening-race = { $name } começou uma corrida! Cada pessoa tem suas próprias tentativas.
opening-duel = { $name } desafia { $opponent }!
opening-word = Ache a palavra: { $letters }
opening-price = Descubra o preço, entre 1 e { $upto }.
opening-lot = Descubra o preço: { $lot }
secret-set = { $kind ->
        [anagram] Sua palavra está valendo
       *[prix] Seu preço está valendo
    } e fica em segredo até o fim do jogo.
letters-placed = { $placed } { $placed ->
        [1] letra
       *[other] letras
    } no lugar certo
challenge-muted = Essa pessoa não jogou o último duelo que você propôs, então desta vez não mandei notificação.
verdict-word = Tentativa { $number } · { $name }: { $guess }, { letters-placed }
verdict-free = { $name }: { $guess }, { letters-placed }
verdict-free-why = Essa palavra existe, mas não é a minha. Esta tentativa é por conta da casa!
verdict-accents = Tentativa { $number } · { $name }: { $guess }. Quase! Só errou os acentos.
verdict-length = Minha palavra tem { $count } letras.
verdict-hint = Tentativa { $number } · { $name } pediu uma dica: a { $position }ª letra é { $letter }
verdict-too-high = Tentativa { $number } · { $name }: { $guess }. Muito alto
verdict-too-low = Tentativa { $number } · { $name }: { $guess }. Muito baixo
verdict-go-lower = , chute menos ⬇️
verdict-go-higher = , chute mais ⬆️
verdict-other-word = Essa palavra existe, mas não é a certa.
found-word = 🏆 **{ $name }** acertou a palavra: { $word }
found-price = 🏆 **{ $name }** acertou o preço: { $price }
found-near-price = 🏆 **{ $name }** chegou perto e ganhou com { $guess }. O preço exato: { $price }
won-word = Mandou bem! Você ganhou { $count ->
        [1] de primeira
       *[other] em { $count } tentativas
    }.
lost-word = Acabaram as tentativas! A palavra era { $word }.
won-price = Mandou bem! Você ganhou { $count ->
        [1] de primeira
       *[other] em { $count } tentativas
    }.
lost-price = Acabaram as tentativas! O preço era { $price }.
racer-out = Suas tentativas acabaram. A corrida continua, então a resposta segue em segredo.
worth-past-cap = Este jogo não conta: depois de { $cap } vitórias no mesmo dia em jogos de { $setter }, o resto é só por diversão.
worth-void = Este jogo não conta.
worth-dropped = Parar antes do primeiro palpite custa a { $name } uma tentativa no ranking de menos tentativas.
stopped = { $name } parou o jogo.
gave-up = { $name } desistiu.
answer-word = A palavra era { $word }.
answer-price = O preço era { $price }.
answer-withheld = A resposta continua oculta.
for-moderator-only = Só você pode ver isto.
status-live = O jogo { $number } está rolando.
shuffled = Embaralhei: { $letters }
ended-won = { $name } ganhou o jogo { $number } em { $tries }.
ended-lost = Ninguém ganhou o jogo { $number }.
ended-stopped = O jogo { $number } foi interrompido.
ended-withheld = A moderação parou o jogo { $number }.

## Forms. A title or a label takes 45 characters at most.

form-letters = Letras: { $letters }
form-word-placeholder = As mesmas letras, na ordem certa
form-price-placeholder = Seu preço
form-secret-title = { $kind ->
        [anagram] Escolha uma palavra
       *[prix] Escolha um preço
    }
form-secret = { $kind ->
        [anagram] Palavra secreta, de 3 a 10 letras
       *[prix] Preço secreto, de 1 a { $upto }
    }
form-secret-placeholder = Só você pode ver isto
form-note = { $kind ->
        [anagram] Pista
       *[prix] Item
    } (opcional)
form-note-placeholder = Todo mundo vai ver isto
form-max-tries = Tentativas, de 1 a { $most } (vazio: sem limite)
form-max-tries-placeholder = Sem limite
draft-kept = Palavra salva! Ela expira { $expiry }. Use { $set } em um canal para jogar sem que ela apareça na sua tela.
draft-offer = Você me mandou uma palavra por DM. Quer jogar com ela?

## Refusals

how-to-start = Comece um jogo com { $start }, ou crie o seu com { $set }.
none-live = Não tem nenhum jogo rolando aqui.
already-live = Já tem um jogo rolando aqui. Jogue logo abaixo, ou comece um novo em outro canal ou tópico.
game-over = Esse jogo já acabou.
too-late = Resposta certa, mas chegou tarde. Foi por pouco!
game-gone = Esse jogo não está mais aqui.
already-shared = Isso já foi compartilhado neste canal.
unknown-request = Essa eu não conheço. { $help } mostra o que eu sei fazer.
bad-option = A opção `{ $name }` está faltando ou é inválida.
word-several = Só uma palavra, sem espaços.
word-not-a-letter = “{ $character }” não é uma letra de A a Z. Pode usar acentos e ç.
word-length = A palavra precisa ter de { $least } a { $most } letras, e essa tem { $count }.
word-all-the-same = A palavra precisa de pelo menos duas letras diferentes, senão não tem o que embaralhar.
price-not-a-number = Isso não é um número. Digite só o valor, como 214.
price-fraction = Os preços são números inteiros, sem centavos.
upto-with-theme = Os itens de um tema já têm preço, então não dá para usar `upto` com `theme`. Tire um dos dois.
price-other-currency = O preço deste item é { $in_currency }, e eu não faço conversão. Dê seu palpite { $in_currency }.
price-thousands-or-decimals = Esse separador é de milhar ou de centavos? Escreva os milhares sem separador, como 1859.
price-as-read = Entendi ||{ $price }||.
price-out-of-range = O preço precisa estar entre 1 e { $upto }.
bad-tries = Digite um número de tentativas de 1 a { $most }, ou deixe vazio para jogar sem limite.
too-long = Ficou longo demais: o limite é de { $most } caracteres.
note-tells = { $kind ->
        [anagram] Sua pista contém a palavra (talvez dentro de outra)
       *[prix] O nome do item contém o preço
    } e entregaria a resposta.
no-draft = Sua palavra expirou ou já foi jogada. Use { $set } para digitar outra.
bots-do-not-play = Bots não podem jogar.
opponent-self = Um duelo precisa de duas pessoas. Desafie outro membro.
opponent-in-race = A corrida é aberta a todo mundo, então não pode ter `opponent`.
opponent-excluded = Esse membro não pode jogar neste servidor.
nobody-else-here = Não tem mais ninguém aqui para adivinhar. Tente em um canal.
duel-next-setter = É a vez de { $name } escolher o próximo segredo.
duel-not-yours = Só as duas pessoas deste duelo podem pedir revanche.
no-other-order = Não tem outro jeito de embaralhar estas letras.
secrets-off = Neste servidor, os membros não podem escolher segredos. Use `start`, que eu sorteio um.
secrets-dictionary = Este servidor só aceita palavras do dicionário, e essa eu não conheço.
secrets-slur = Este servidor não aceita ofensas como palavra secreta. Escolha outra.
secrets-no-note = Este servidor não aceita pistas nem nomes de itens.
excluded = A moderação barrou você nos jogos deste servidor.
left-game = Você apagou seus dados durante este jogo, então ficou de fora. Pode jogar o próximo.
foul-own-secret = Foi você que escolheu { $kind ->
        [anagram] a palavra
       *[prix] o preço
    }, então deixe o pessoal adivinhar!
foul-not-the-opponent = Isto é um duelo: só { $name } pode dar palpites.
foul-foreign-letter = Esta palavra não tem “{ $letter }”.
foul-own-letter = Esta palavra tem a letra “{ $letter }”, e “{ $plain }” não vale no lugar dela. Você não gastou tentativa.
foul-spell-it-out = Se o seu teclado não tem “{ $letter }”, digite “{ $spelled }”.
foul-letter-overused = A letra “{ $letter }” só aparece { $count ->
        [1] uma vez
        [2] duas vezes
       *[other] { $count } vezes
    } nesta palavra.
foul-wrong-length = Seu palpite precisa ter { $expected } letras, não { $given }.
foul-repeat = { $kind ->
        [anagram] Essa palavra é repetida
       *[prix] Esse preço é repetido
    }, então você não gastou tentativa.
foul-ruled-out = Alguém já descartou esse preço, então você não gastou tentativa.
    { $range }.
foul-too-soon = As tentativas são do grupo: deixe outra pessoa jogar, ou espere { $seconds } { $seconds ->
        [1] segundo
       *[other] segundos
    }.
foul-no-hint-left = Acabaram as dicas: este jogo só dá direito a { $count }.
foul-hint-last-try = A dica custa uma tentativa, e esta é a última. Guarde para um palpite!
foul-hint-would-solve = Mais uma dica entregaria a palavra.
foul-not-yours-to-stop = Parar agora estragaria o jogo de outra pessoa. Se ninguém jogar, qualquer pessoa vai poder parar o jogo { $until }. A moderação pode fazer isso a qualquer momento.
reveal-or-hide = Parar este jogo e mostrar { $kind ->
        [anagram] a palavra
       *[prix] o preço
    } para todo mundo? Se for algo ofensivo, oculte: só você vai ver.
foul-not-yours-to-hide = Só a moderação pode ocultar um segredo, e só se for de outra pessoa.
crowded = Estou na correria agora. Tente de novo em alguns segundos.
one-at-a-time = Ainda estou cuidando do seu último pedido. Peça de novo quando a resposta chegar.
slow-down = Calma aí! Tente de novo em alguns segundos.
fault = Foi mal, algo deu errado do meu lado e nada foi salvo. Tente de novo. Referência: `{ $reference }`
form-too-late = Demorei demais para abrir o formulário. Tente de novo.
unreadable-request = Foi mal, não consegui ler o que o Discord me mandou, então nada foi salvo. Se acontecer de novo, avise quem hospeda o bot.
blocked = { $cause ->
        [permission] Não tenho permissão para mostrar minha mensagem neste canal.
       *[filter] O filtro deste servidor bloqueou minha mensagem, talvez por causa de um nome ou de uma palavra.
    } O que foi jogado continua valendo, e `/anagram status` ou `/prix status` mostra como está o jogo.
blocked-in-public = { $cause ->
        [permission] Não tenho permissão para postar esta mensagem aqui, então ela só aparece para você.
       *[filter] O filtro deste servidor bloqueou esta mensagem, então ela só aparece para você.
    }
blocked-in-part = { $cause ->
        [permission] Não tenho permissão para mostrar o resto desta mensagem aqui.
       *[filter] O filtro deste servidor bloqueou o resto desta mensagem, talvez por causa de um nome ou de uma palavra.
    }
upload-refused = O Discord recusou { $count ->
        [1] o arquivo
       *[other] os arquivos
    } desta mensagem: { $cause ->
        [restricted] ele restringiu os envios neste servidor.
       *[size] o envio é grande demais.
    }
maybe-not-posted = Não sei se isto chegou ao canal, então aqui vai uma cópia para você.
posted-later = Este canal está muito movimentado, então o pessoal vai ver isto em até um minuto.
not-posted = Este canal está movimentado demais, então só você pode ver isto.
deferred-done = Pronto: a resposta está no canal.

## Themes

theme-list = Temas
theme-unknown = Não conheço esse tema. Escolha um destes.
theme-in-use = Um quiz, uma partida ou uma noite de jogos está usando esse pacote, e um jogo entregaria as respostas. Enquanto isso, só a moderação pode começar algo com ele.
theme-nothing-for = Esse tema não tem { $kind ->
        [anagram] palavras
       *[prix] preços
    }. Escolha um destes.
theme-only-cheap-lots = Todos os itens desse tema custam menos de { $least }, o que é pouco para palpites sem centavos. Use esse tema em { $command }, onde os centavos contam.
theme-no-such-length = Esse tema não tem palavras de { $asked } letras, só de { $lengths }. Se preferir, tire a opção `length`.

## The daily puzzle

daily-name = Desafio do dia
daily-title = Desafio do dia · { $date } · { $language }
daily-word-title = Desafio do dia · palavra { $number } de { $count }
daily-intro = Três palavras, com { $tries } tentativas cada. Hoje elas são as mesmas para todo mundo.
daily-done = Você terminou o desafio de hoje.
daily-helped = A primeira letra vai de brinde.
daily-given-up = Ela conta como { $tries } tentativas.
daily-unranked = Fora do ranking: só conta o primeiro desafio que você joga no dia.
daily-no-streak = Sem nenhum palpite, este desafio não conta para a sua sequência.
grid-found = { $count ->
        [1] de primeira!
       *[other] em { $count } tentativas
    }
grid-given-up = desistiu
grid-missed = não acertou
grid-key = { $moons } Quanto mais cheia a lua, mais letras no lugar certo.
daily-totals = { "**" }{ $solved }/{ $count } palavras** · { $tries } · { $time }
daily-streak = Sequência: { $streak } { $streak ->
        [1] dia
       *[other] dias
    }
daily-rank = Hoje neste servidor: { $rank }º lugar de { $players }
daily-players = Hoje neste servidor: { $players } { $players ->
        [1] participante
       *[other] participantes
    }
daily-next = Próximo desafio { $next }
daily-shared = { $name } jogou o desafio do dia.
daily-over = Esse desafio acabou à meia-noite. Já tem um novo esperando por você.
daily-by-button = Não tem nenhum jogo rolando aqui. Para o desafio do dia, use o botão Palpite dele.
daily-word-over = Você já terminou essa palavra.
daily-spent = Você abriu o desafio de hoje antes de apagar seus dados. O próximo sai { $next }.
daily-still-secret = Esta análise entrega uma das palavras de hoje. Você vai poder compartilhar quando o dia acabar, { $end }.

## Matches

match-name = Partida
points = { $count } { $count ->
        [1] ponto
       *[other] pontos
    }
lobby-open = { $name } abriu uma partida! Não precisa se inscrever: é só jogar qualquer rodada.
lobby-open-alone = Aqui está sua partida. Comece quando quiser!
lobby-started = A partida que { $name } abriu já começou. Entre em qualquer rodada!
lobby-stopped = A partida que { $name } abriu foi cancelada.
lobby-lapsed = A partida que { $name } abriu não chegou a começar.
lobby-format = { "**" }{ $rounds } { $rounds ->
        [1] rodada
       *[other] rodadas
    }** de { $seconds } s · { $games ->
        [anagram] palavras
        [prix] preços
       *[mixed] palavras e preços
    }
lobby-language = Palavras em { $language }
lobby-scoring = { $kind ->
        [anagram] 🔤 Acertar a palavra: **{ $points } pontos**. Os três primeiros acertos ganham { $bonuses }.
       *[prix] 🎯 Acertar o preço com margem de { $percent }%: **{ $points } pontos**. Os três palpites mais próximos ganham { $bonuses }.
    }
lobby-bring = 🎁 Traga um segredo para o pessoal adivinhar e ganhe { $points } pontos se alguém acertar.
lobby-brought = Já trouxeram ({ $count }/{ $rounds }): { $names }
lobby-brought-too-many = Já trouxeram ({ $count }, e eu sorteio { $rounds }): { $names }
lobby-who-starts = Esperando { $name } apertar Começar. Depois de { $minutes } minutos, qualquer pessoa pode começar.
lobby-closes = A sala fecha { $end }.
lobby-secrets-refused = A organização não está aceitando segredos nesta partida.
lobby-confirm-stop = Cancelar esta partida? Os segredos que trouxeram vão ser apagados.
team-name = { $team ->
        [red] Time Vermelho
        [blue] Time Azul
        [green] Time Verde
       *[yellow] Time Amarelo
    }
lobby-teams = 👥 Escolha um time, ou eu coloco você no menor. A cada rodada, o time marca a média dos pontos de seus integrantes.
lobby-team-count = { $count } times
lobby-roster = { $count ->
        [0] { $team }: ninguém ainda
       *[other] { $team } ({ $count }): { $names }
    }
team-picked = Você está no **{ $team }**. Dá para trocar até a partida começar.
teams-alone = Para formar times, é preciso ter mais gente. Abra a partida em um servidor ou em um grupo privado.
brought = Recebi { $kind ->
        [anagram] sua palavra
       *[prix] seu preço
    }. Fica em segredo até o fim da rodada em que aparecer.
brought-instead = Recebi { $kind ->
        [anagram] sua palavra
       *[prix] seu preço
    }, no lugar do que você tinha trazido antes.
round-title = Rodada { $number } de { $count }
round-lot = Quanto custa? { $lot }
round-bringer = 🎁 Segredo de { $names }
round-ends = ⏱️ Termina { $end }
round-arrivals = { $kind ->
        [anagram] ✅
       *[prix] ✉️ Quem já respondeu:
    } { $names }
round-sealed = Um palpite secreto por pessoa, com ou sem centavos. Dá para trocar até o fim da rodada.
round-over = A rodada acabou.
round-too-late = Tarde demais: essa rodada já acabou.
round-paused = A partida está pausada, então não estou aceitando respostas. Ela recomeça { $until }, ou antes.
round-held-up = Esta rodada travou, mas já estou retomando. Responda pela mensagem mais recente dela.
round-other-command = Esta rodada é de { $kind ->
        [anagram] palavra
       *[prix] preço
    }. Aperte o botão Palpite dela, ou use { $command }.
round-own-secret = Este segredo é seu, então desta vez você só assiste. Se alguém acertar, você pontua!
round-already-found = Você já acertou esta palavra.
round-out-of-tries = Suas tentativas acabaram. Você vai ver a palavra no fim da rodada.
own-miss = { $guess }: { letters-placed }
own-found-early = { $place ->
        [1] 🥇 Você acertou em primeiro!
        [2] 🥈 Você acertou em segundo!
       *[3] 🥉 Você acertou em terceiro!
    } Ganhou { $points }.
own-found = ✅ Você acertou! Ganhou { $points }.
own-estimate = Seu palpite: **{ $price }**.
own-estimate-open = Ninguém vê até a rodada acabar.
own-score = Sua pontuação: **{ $points }**
own-rank = { $rank }º lugar de { $players }
result-nobody = { $kind ->
        [anagram] Ninguém acertou.
       *[prix] Ninguém deu palpite.
    }
result-cut-short = Esta rodada foi interrompida e não vale pontos.
result-score = { "**" }Placar:** { $score }
result-next = A próxima rodada começa em alguns segundos.
podium-title = Placar final
podium-winners = 🏆 { $names } { $count ->
        [1] vence a partida
       *[other] dividem a vitória
    } com { $points }!
podium-many-winners = 🏆 { $count } pessoas dividem a vitória com { $points }!
podium-teams = 🏆 { $names } { $count ->
        [1] vence a partida
       *[other] dividem a vitória
    } com { $points }!
podium-best = Maior pontuação: { $names }, com { $points }.
podium-many-best = Maior pontuação: { $count } pessoas, com { $points }.
podium-deserted = Ninguém jogou as duas últimas rodadas, então a partida termina aqui.
podium-stopped = A partida foi interrompida.
podium-abandoned = A partida ficou parada por tempo demais, então termina aqui.
podium-no-points = Ninguém pontuou.
podium-too-short = Só por diversão: uma partida conta para o ranking a partir de { $rounds } rodadas completas.
podium-on-a-pack = Só por diversão: uma partida com pacote só conta para o ranking se for aberta pela moderação.
podium-alone = Só por diversão: uma partida conta para o ranking com duas pessoas ou mais.
podium-forfeited = Esta partida conta para o ranking, menos para { $names }: quem encerra antes da hora ou pula várias rodadas não ganha nada.
points-heading = Aqui estão as respostas e os pontos de todo mundo.
points-none = sem pontos
points-title = Depois da rodada { $rounds }
points-key = Abaixo de cada nome, rodada por rodada. O traço é uma rodada não jogada ou interrompida.
match-over = A partida acabou.
match-is-over = Essa partida já acabou. Comece outra com { $command }.
match-confirm-stop = Parar a partida para todo mundo? Você não ganha nada com ela, e o resto do pessoal mantém os resultados.
match-confirm-early-stop = Parar a partida para todo mundo? Ela não chegou a { $rounds } rodadas, então não vai contar para o ranking.
match-confirm-end = Terminar a partida agora? A última rodada já acabou, então isso só adianta o pódio.
match-you-stopped = Você parou a partida.
match-already-live = Já tem uma partida aqui: entre pela sala dela, mais acima. Para começar uma nova, use outro canal ou um tópico.
match-already-started = A partida já começou. Entre em qualquer rodada!
match-not-started = A partida ainda não começou. Você vai poder responder quando a primeira rodada aparecer.
match-not-a-single-game = O que está rolando aqui é uma partida. As rodadas não têm dicas, e quem organiza pode parar tudo pelo botão Gerenciar.
match-not-yours-to-start = Por enquanto, só quem abriu esta partida ou a moderação pode começar. O botão fica liberado para todo mundo { $until }.
match-paused = ⏸️ Partida pausada. Recomeça { $until }, ou antes.
match-paused-nudge = Se não recomeçar até lá, aperte qualquer botão aqui.
match-hosted-by = Quem organiza esta partida é { $name }. Só essa pessoa e a moderação podem gerenciar.
match-hosted-by-moderators = Quem organiza esta partida é a moderação, e só ela pode gerenciar.
panel-in-lobby = A partida ainda não começou.
panel-in-round = O tempo está correndo.
panel-skips = Se pular mais de uma rodada, você não ganha nada com esta partida.
panel-secrets = Segredos na fila
panel-no-secret = Ninguém trouxe nenhum ainda.
panel-secrets-refused = Os segredos foram recusados, então eu sorteio todas as rodadas que faltam.
panel-lot = o preço de: { $item }
panel-word = uma palavra, com a pista “{ $clue }”
panel-bare-word = uma palavra, sem pista
match-other-kind = Esta partida não tem esse tipo de rodada.
form-estimate = Seu palpite
form-estimate-instead = No lugar de { $price }
form-phrase = Palavra ou expressão, de { $least } a { $most } letras
form-exact-price = Preço secreto, pode ter centavos
form-exact-price-placeholder = R$ 12,50. Só você pode ver isto
form-item = Qual é o item?
bad-exact-price = Digite um valor de 0,01 a { $most }, como 12 ou 12,50.
lot-needs-an-item = Diga qual é o item, senão ninguém tem como dar palpite.

## Standings

leaderboard-heading = Ranking { $scope ->
        [channel] do canal
        [conversation] da conversa
       *[server] do servidor
    }
leaderboard-subject = { $subject ->
        [anagram] Anagrama
        [prix] Preço
        [daily] Desafio do dia
        [match] Partidas
       *[both] Palavras e preços
    }
leaderboard-period = { $period ->
        [today] Hoje
        [week] Esta semana
        [month] Este mês
        [all] Desde sempre
       *[season] Temporada { $season }
    }
leaderboard-empty = Ainda não tem ninguém neste ranking.
leaderboard-top = Top 3
leaderboard-how = Para entrar em um ranking, ganhe um jogo que não seja treino, acerte uma palavra do desafio do dia ou jogue com alguém uma partida de { $rounds } rodadas ou mais.
leaderboard-wins = { $wins } { $wins ->
        [1] vitória
       *[other] vitórias
    } em { $played } { $played ->
        [1] jogo
       *[other] jogos
    }
leaderboard-tries = { $game }: { $mean } tentativas por vitória, recorde { $best }
leaderboard-cost = { $cost } tentativas por vitória
leaderboard-words = { $solved } { $solved ->
        [1] palavra
       *[other] palavras
    }
leaderboard-matches = { $wins } { $wins ->
        [1] vitória
       *[other] vitórias
    } em { $played } { $played ->
        [1] partida
       *[other] partidas
    }
leaderboard-beaten = { $beaten } { $beaten ->
        [1] rival superado
       *[other] rivais superados
    }
leaderboard-daily-detail = { $tries } · { $time } · sequência de { $streak } { $streak ->
        [1] dia
       *[other] dias
    }
podium-daily-detail = { $tries } · { $time }
leaderboard-rule-wins = Quem tem mais vitórias vem primeiro. No empate, fica na frente quem usou menos tentativas.
leaderboard-rule-tries = Menos tentativas por vitória, contando os jogos que você perde ou abandona. Só valem jogos com resposta sorteada por mim, sem tema e sem corrida. Você precisa de { $wins } vitórias para aparecer.
leaderboard-rule-daily = Quem acerta mais palavras vem primeiro. O desempate é por tentativas e depois por tempo. Uma palavra que você não acerta conta como 7 tentativas.
leaderboard-rule-match = Quem superou mais rivais, somando as partidas, vem primeiro. O desempate é por vitórias. Uma partida conta a partir de { $rounds } rodadas completas, menos para quem a interrompeu.
leaderboard-page = Página { $page } de { $pages }
season-over = A temporada { $season } acabou. A temporada { $next } começa agora, com todo mundo do zero.
season-unranked = Ninguém entrou no ranking desta vez.
season-podium = Pódio da temporada { $season }
stats-heading = Estatísticas de { $name }
stats-title = { $scope ->
        [server] Neste servidor
       *[everywhere] No geral
    }
stats-played = { $played ->
        [0] Nenhum jogo ranqueado ainda
       *[other] { leaderboard-wins }
    }
stats-tries = Tentativas por vitória: média { $mean }, recorde { $best }
stats-streak = Vitórias seguidas: { $streak }, recorde { $best }
stats-bars = Ganhou em { $bars }
stats-bar = { $tries } (×{ $wins })
stats-last-bar = { $tries } ou mais (×{ $wins })
stats-set = { $kind ->
        [anagram] Palavras
       *[prix] Preços
    } que escolheu: { $set }{ $held ->
        [0] { "" }
       *[other] { " " }({ $held } que ninguém acertou)
    }
stats-uncounted = Treinos e outros jogos fora do ranking: { $count }
stats-daily =
    { $played } { $played ->
        [1] desafio
       *[other] desafios
    }, { $solved } { $solved ->
        [1] palavra certa
       *[other] palavras certas
    }
    Dias seguidos: { $streak }, recorde { $best }
stats-days = Dias jogados nas últimas { $weeks } semanas: { $played }
stats-matches-name = Partidas
stats-match-points = Pontos: { $points } no total, recorde { $best }
stats-matches-uncounted = Partidas fora do ranking: { $count }
stats-own-only = Por DM, você só pode ver suas próprias estatísticas.
stats-nothing-to-share = Esse membro nunca jogou aqui, então não tem nada para compartilhar.

## Moderators and privacy

servers-only = Isso só funciona em um servidor.
not-a-moderator = Para isso, você precisa da permissão “Gerenciar servidor” ou “Gerenciar mensagens”.
not-a-manager = Para isso, você precisa da permissão “Gerenciar servidor”.
settings-title = Configurações do servidor
settings-saved = Salvo.
settings-unchanged = Estas são as configurações. Para mudar alguma, adicione uma opção ao comando.
settings-language-auto = no idioma de quem começa o jogo
settings =
    `language` Mensagens públicas: { $language }
    `cooldown` Espera entre duas tentativas seguidas em um jogo em grupo: { $cooldown } s
    `secrets` Segredos que os membros podem escolher: { $secrets ->
        [off] nenhum
        [dictionary] preços e palavras do dicionário, sem pista nem item
       *[anything] qualquer palavra ou preço
    }
exclusion-added = { $name } não pode mais jogar neste servidor e saiu dos rankings. Os resultados ficam guardados.
exclusion-already = { $name } já não podia jogar aqui.
exclusion-withheld = { $count ->
        [1] Parei o jogo que essa pessoa tinha criado, e a resposta continua oculta.
       *[other] Parei os { $count } jogos que essa pessoa tinha criado, e as respostas continuam ocultas.
    }
exclusion-lifted = { $name } pode voltar a jogar, com todos os resultados que tinha.
exclusion-none = { $name } já podia jogar aqui.
confirm-season = Encerrar a temporada { $season } e começar a próxima do zero? O pódio vai ser anunciado neste canal. Nada é apagado, e o ranking dela continua disponível.
confirm-erase = Apagar todos os dados deste servidor? Jogos, partidas e quizzes (inclusive em andamento), rankings, pacotes, configurações e a lista de membros barrados vão sumir para sempre. A postagem diária, a noite de jogos, o cargo de campeão e os palpites no chat vão ser desativados.
confirm-delete-pack = Apagar este pacote para sempre? Os jogos e quizzes em andamento continuam.
confirm-close-quiz = Encerrar este quiz agora? O pódio e as respostas vão ser postados neste canal, e depois disso nenhum resultado muda.
confirm-forget =
    Apagar para sempre seu ID, nomes, resultados, respostas de quiz e sequências, em todos os servidores? Seus palpites ficam nos jogos de outras pessoas, sem o seu nome.
    Só guardo um código embaralhado, gerado a partir do seu ID. Assim, ninguém apaga os dados para escapar de um bloqueio da moderação, zerar os limites do dia ou ter outra chance em um jogo ou quiz.
confirmation-not-yours = Esta confirmação é de quem a abriu, e só funciona onde foi aberta.
confirmation-stale = Esta confirmação não vale mais. Use o comando de novo.
done-season = Começou a temporada { $season }! As anteriores continuam em { $leaderboard }.
done-erase = Todos os dados deste servidor foram apagados.
done-delete-pack = O pacote foi apagado.
done-close-quiz = O quiz foi encerrado.
done-forget = Seus dados foram apagados. Se voltar a jogar, você começa do zero.
cancelled = Cancelado: nada mudou.
export-server = Aqui estão os rankings e os jogos terminados deste servidor, além de partidas, quizzes e pacotes, se houver.
export-member = Aqui está tudo o que eu guardo sobre você, menos as respostas que ainda são segredo.
export-too-large = { $count ->
        [1] Um arquivo é grande demais para o Discord, mesmo compactado
       *[other] Os arquivos são grandes demais para o Discord, mesmo compactados
    }. Peça uma cópia a quem hospeda o bot.

## Guesses typed in the chat, and the daily post

# Discord's own names for its permissions.
permission = { $name ->
        [view-channel] Ver canal
        [send-messages] Enviar mensagens
        [send-messages-in-threads] Enviar mensagens em tópicos
        [embed-links] Inserir links
        [read-message-history] Ver histórico de mensagens
        [connect] Conectar
       *[add-reactions] Adicionar reações
    }
bot-lacks = Estou sem { $count ->
        [1] uma permissão neste canal: { $names }. Libere essa permissão
       *[other] algumas permissões neste canal: { $names }. Libere todas
    } para mim nas configurações do canal e tente de novo.
bot-may-be-absent = Se eu não apareço na lista de membros deste servidor, só os meus comandos foram adicionados. [Me adicione ao servidor](<{ $link }>) primeiro.
private-thread = Este tópico é privado, então só posso ler e postar nele se eu for membro. Me mencione aqui para me adicionar.
chat-not-everywhere = Os palpites no chat são ativados canal por canal. `everywhere` só serve para desativar.
chat-not-allowed = Quem hospeda o bot não liberou os palpites no chat. Para liberar, essa pessoa precisa definir `CHAT_GUESSES=true`.
chat-unreadable = O Discord não me deixa ler mensagens. Quem hospeda o bot precisa ativar Message Content Intent no portal de desenvolvedores e depois me reiniciar.
chat-on =
    Agora dá para digitar palpites neste canal e nos tópicos dele, durante um jogo em grupo ou um duelo. Ignoro todas as outras mensagens e não guardo nenhuma.
    Um palpite que não vale ganha uma reação: 🔁 repetido, 🚫 já descartado, 💱 outra moeda, 🔤 falta Ñ, Ä ou algo assim, ⏳ cedo demais.
chat-off = Agora ignoro todas as mensagens deste canal. Os botões e comandos continuam funcionando.
chat-off-everywhere = Agora ignoro todas as mensagens deste servidor. Os botões e comandos continuam funcionando.
chat-on-in-parent = Este tópico segue { $channel }, onde dá para digitar palpites. Para desativar, use este comando lá.
settings-chat = { $command } Palpites no chat: { $state }
settings-chat-nowhere = em nenhum canal
settings-chat-not-allowed = não liberados por quem hospeda o bot
settings-chat-unreadable = desativados até quem hospeda o bot ativar Message Content Intent
post-ready = Saiu o desafio de hoje: três palavras, com { $tries } tentativas cada.
post-finishers = { $count ->
        [1] Terminou
       *[other] Terminaram
    } hoje: { $count }
post-finisher = { "**" }{ $name }** · { $solved }/{ $count } palavras · { $tries }
post-words = As palavras de ontem em { $language } eram { $words }.
post-podium = Pódio de ontem
post-players = { $players } { $players ->
        [1] participante
       *[other] participantes
    } ontem
post-no-podium = { $players ->
        [0] Ninguém daqui jogou ontem.
       *[other] Ninguém daqui acertou nenhuma palavra ontem.
    }
post-days-played = { $days ->
        [0] Jogue hoje para começar a sequência do servidor.
        [1] 🔥 Sequência do servidor: 1 dia
       *[other] 🔥 Sequência do servidor: { $days } dias seguidos
    }
post-pause = Ninguém daqui joga o desafio do dia há { $days } dias, então vou pausar esta postagem. É só jogar que ela volta no horário de sempre.
post-schedule = em { $channel } { $day ->
        [monday] toda segunda-feira
        [tuesday] toda terça-feira
        [wednesday] toda quarta-feira
        [thursday] toda quinta-feira
        [friday] toda sexta-feira
        [saturday] todo sábado
        [sunday] todo domingo
       *[day] todo dia
    } às { $time } ({ $zone }), em { $language }
post-schedule-with-role = { $schedule }, mencionando { $role }
post-set-up = Vou { $kind ->
        [night] abrir a sala da noite de jogos
       *[daily] postar o desafio do dia
    } { $schedule }.
post-moved = Cada servidor só tem uma { $kind ->
        [night] noite de jogos
       *[daily] postagem diária
    }, então ela não sai mais em { $channel }.
post-role-dropped = Ela não menciona mais { $role }. Para manter a menção, use o comando de novo com `role`.
post-next = Próxima { $kind ->
        [night] noite de jogos
       *[daily] postagem
    }: { $time }, { $wait }.
post-late = Estava marcada para { $time } e sai assim que { $kind ->
        [night] não houver outra partida no canal e o Discord aceitar
       *[daily] o Discord aceitar
    }.
post-zone-kept = Agora o fuso deste servidor é { $zone }, tanto para a postagem diária quanto para a noite de jogos.
post-ended = A { $kind ->
        [night] noite de jogos semanal
       *[daily] postagem diária
    } está desativada.
not-a-time = Não entendi esse horário. Tente `9`, `20h`, `20h30` ou `20:30`, ou `off` para desativar.
more-than-a-time = Em `at` vai só o horário, como `20h` ou `20:30`. O fuso vai na opção `zone`, como `America/Sao_Paulo`.
not-a-zone = Não conheço esse fuso horário. Digite uma cidade grande perto de você e escolha na lista, como `America/Sao_Paulo` ou `America/Manaus`.
role-not-mentionable = Não consigo mencionar { $role }. Nas configurações desse cargo, ative “Permitir que qualquer um @mencione este cargo”, ou tire a opção `role`.
role-everyone = Eu não menciono todo mundo. Escolha um cargo para quem quer o lembrete, ou tire a opção `role`.
settings-post = { $command } { $kind ->
        [night] Noite de jogos
       *[daily] Postagem diária
    }: { $state }
settings-post-on = { $schedule }
settings-post-off = desativada
settings-post-paused = pausada depois de { $quiet } { $kind ->
        [night] semanas
       *[daily] dias
    } sem ninguém jogar. Se alguém jogar até o próximo horário, ela volta a sair { $schedule }
settings-post-channel-gone = desativada, porque o canal foi excluído
settings-post-forbidden = desativada, porque perdi a permissão de postar em { $channel }. Use o comando lá de novo para reativar
night-name = Noite de jogos
night-open = 🎉 Hoje é noite de jogos! Não precisa se inscrever: é só jogar qualquer rodada.
night-started = A noite de jogos começou. Entre em qualquer rodada!
night-stopped = Esta noite de jogos foi cancelada.
night-lapsed = Esta noite de jogos não chegou a começar.
night-who-starts = Esperando a moderação apertar Começar. Depois de { $minutes } minutos, qualquer pessoa pode começar.
night-pause = Ninguém aparece na noite de jogos há { $weeks } semanas, então vou dar uma pausa. É só jogar uma partida com { $command } neste canal que ela volta no horário de sempre.
champion-chosen = A cada noite de jogos, vou dar o cargo { $role } a quem vencer e tirar de quem venceu a anterior.
champion-needs-a-night = Este servidor ainda não tem noite de jogos. Marque uma com { $command }.
champion-off = O cargo de campeão está desativado, mas quem já tem fica com ele. Para ativar, use o comando com `role`.
settings-champion = { $command } Cargo de campeão: { $state }
settings-champion-none = nenhum
settings-champion-late = { $role }. ⚠️ O Discord não aceitou minha última mudança, e continuo tentando.
settings-champion-failed = { $role }. ⚠️ Não consigo dar nem tirar esse cargo. { $cause } Depois, use o comando de novo.
role-fault-deleted = Esse cargo foi excluído. Escolha outro.
role-fault-everyone = Todo mundo já tem esse cargo. Crie um só para quem vencer.
role-fault-managed = { $role } pertence a um bot ou a uma integração. Crie um cargo só para quem vencer.
role-fault-has-permissions = { $role } tem permissões, e qualquer pessoa poderia ganhar esse cargo. Tire todas nas configurações dele, ou escolha outro.
role-fault-moderator-gone = Quem escolheu o cargo saiu ou apagou os próprios dados, então a moderação precisa escolher de novo.
role-fault-moderator-lacks = Para escolher o cargo de campeão, você precisa da permissão **Gerenciar cargos**.
role-fault-above-moderator = Para escolher { $role }, você precisa ter um cargo acima dele. Mova-o para baixo na lista de cargos do servidor.
role-fault-bot-absent = Não estou na lista de membros deste servidor.
role-fault-bot-lacks = Estou sem a permissão **Gerenciar cargos**.
role-fault-above-bot = { $role } precisa ficar abaixo do meu cargo mais alto. Coloque o meu acima dele na lista de cargos do servidor.
role-fault-two-factor = Este servidor exige autenticação de dois fatores para isso, então quem hospeda o bot precisa ativá-la na própria conta do Discord.
role-fault-forbidden = O Discord recusou: preciso de **Gerenciar cargos** e de um cargo acima do que vou dar ou tirar.
role-fault-unreachable = O Discord não me passou os cargos deste servidor. Tente de novo em um minuto.
role-link = [Este link](<{ $link }>) me dá a permissão “Gerenciar cargos”. Depois, meu cargo precisa ficar acima do de campeão.
role-reason = { $change ->
        [given] Venceu a noite de jogos semanal
       *[taken] Não tem mais o título da noite de jogos semanal
    }

## Quizzes

quiz-name = Quiz
quiz-opened = { $author } criou um quiz: **{ $name }**
quiz-how = { $count } { $count ->
        [1] pergunta
       *[other] perguntas
    }. Você joga uma vez só, em particular, e pode parar e voltar depois. Vá com calma: o tempo não conta.
quiz-spelling = É um teste de ortografia, então os acentos contam.
quiz-deadline = Prazo final: { $end }.
quiz-who-sees = Todo mundo pode ver as pontuações. { $author } e a moderação veem os resultados e os palpites de cada membro.
quiz-intro = Aqui vai sua primeira pergunta. Se sair, é só apertar **Jogar** para voltar.
quiz-resumed = Continue de onde parou.
quiz-done = Você terminou este quiz.
quiz-practice-intro = O quiz acabou, então agora é treino. As perguntas que você não acertou vêm primeiro.
quiz-question-title = Quiz · pergunta { $number } de { $count }
quiz-practice-title = Treino · pergunta { $number } de { $count }
quiz-so-far = Acertos até agora: { $solved } de { $finished }
quiz-your-score = Sua pontuação
quiz-keep-quiet = Não conte as respostas a ninguém até o quiz acabar! O prazo termina { $end }.
quiz-practice-done = Isso foi só treino e não muda nenhum resultado.
quiz-results = **{ $name }**: { $count ->
        [0] ninguém jogou
        [1] 1 membro jogou
       *[other] { $count } membros jogaram
    } até agora. Termina { $end }.
quiz-final-results = **{ $name }** terminou { $end }. Estes são os resultados finais.
quiz-nobody = Ninguém jogou.
quiz-nobody-solved = Ninguém acertou nenhuma pergunta.
quiz-unfinished = Respondeu { $finished } de { $length }
quiz-rule = Quem acerta mais vem primeiro. O desempate é pelas tentativas usadas nos acertos.
quiz-ended = O quiz **{ $name }** acabou{ $count ->
        [0] { "." }
        [1] , com 1 participante.
       *[other] , com { $count } participantes.
    }
quiz-podium = Quiz · Pódio
quiz-practice-now = A partir de agora, o botão Jogar é só para treino.
quiz-answers = Aqui estão as respostas de **{ $name }**.
quiz-report = **{ $name }**: { $count } { $count ->
        [1] pessoa jogou
       *[other] pessoas jogaram
    }, e { $finished ->
        [0] ninguém terminou
        [1] 1 terminou
       *[other] { $finished } terminaram
    }.
quiz-report-title = Relatório · mais difíceis primeiro
quiz-report-key = Acertaram/tentaram · média de tentativas até acertar · ✗ erro mais comum
quiz-report-no-answers = As respostas e os palpites aparecem aqui quando o quiz acabar.
quiz-report-sheet = O arquivo CSV tem uma linha para cada membro e pergunta.
quiz-mean-tries = { $count } tentativas
quiz-question = Pergunta { $number }
quiz-chart = Acertos entre quem tentou
quiz-chart-alt = Gráfico de barras. A proporção de participantes que acertou cada pergunta. A mais difícil é a pergunta { $number }, acertada por { $solved } de { $tried }.
quiz-gone = Esse quiz não está mais aqui.
quiz-shared-pack = Outro quiz, uma partida ou uma noite de jogos também está usando este pacote e vai mostrar algumas respostas. Para um teste justo, crie um pacote só para este quiz.
quiz-too-many = Este canal já tem { $most } quizzes abertos, que é o limite. Para encerrar um, aperte **Resultados** nele e depois **Encerrar**.
quiz-spent = Você jogou este quiz antes de apagar seus dados. Vai poder treinar quando ele acabar.
quiz-not-its-author = Só quem criou este quiz e a moderação podem fazer isso.
quiz-still-open = As respostas ficam em segredo até o quiz acabar.
quiz-over = Esse quiz acabou, e os resultados não mudam mais. Você ainda pode jogar para treinar.
quiz-question-over = Você já terminou essa pergunta.
quiz-by-button = Não tem nenhum jogo rolando aqui. Para o quiz, use o botão Palpite dele.

## Packs

pack-title = Pacote: { $name }
pack-label = Palavras ou itens com preço, um por linha
pack-placeholder =
    brigadeiro
    girafa | Tem o pescoço comprido
    Uma bicicleta | R$ 899,90
pack-saved = Salvei **{ $name }**: { $counts }.
pack-saved-undecided = Guardei o texto de **{ $name }**, mas preciso de uma resposta antes de poder usar o pacote.
pack-question = **Como devo ler estas linhas?** Os botões mostram como fica a primeira em cada opção.
pack-question-answered = Li estas linhas como diz o botão marcado. Aperte outro para mudar.
reading-every-cell = { $count } palavras, sem pistas
reading-words = Palavra: { $word } · Sem pista
reading-clues = Palavra: { $first } · Pista: { $second }
reading-prices = Item: { $first } · Preço: { $second }
pack-saved-unplayable = Guardei o texto de **{ $name }**, mas não tem nada nele que dê para jogar.
pack-words = { $count } { $count ->
        [1] palavra
       *[other] palavras
    }
pack-lots = { $count } { $count ->
        [1] preço
       *[other] preços
    }
pack-how-to-play = Para jogar, escolha o pacote na opção `theme` de { $commands }.
pack-language = Idioma das palavras: { $language }.
pack-lists = Li { $count ->
        [1] 1 linha com vírgulas como uma lista
       *[other] { $count } linhas com vírgulas como listas
    } de palavras. Para dar uma pista, escreva `palavra | pista`.
pack-cheap-lots = { $count ->
        [1] 1 item custa menos de { $least }, então só aparece
       *[other] { $count } itens custam menos de { $least }, então só aparecem
    } em { $command }.
pack-reading = Como eu li
pack-played = Em jogo: { $count }
pack-skipped = De fora: { $count }
pack-skipped-line = Linha { $line }, “{ $quote }”: { $cause }
pack-rest-in-file = A lista completa está no arquivo anexo.
pack-bad-name = O nome do pacote precisa ter de 1 a { $most } caracteres.
pack-name-taken = Esse é o nome de um dos meus temas. Escolha outro.
pack-empty = O formulário estava vazio, então não criei nenhum pacote.
pack-too-many = Este servidor já tem { $most } pacotes, que é o limite. Para apagar um, é só abrir e salvar vazio.
pack-changed = Alguém mudou ou apagou esse pacote depois que você abriu, então não fiz nada. Abra de novo para ver como ele está agora.
pack-overtaken = Outra pessoa salvou **{ $name }** enquanto você editava, então não salvei por cima. Seu texto completo está em anexo. Aperte **Editar** para abrir a versão dela e incluir suas mudanças.
pack-your-lines = As linhas que só você tem
pack-as-a-file = O pacote **{ $name }** não cabe no formulário, então aqui vai ele em arquivo. Edite e depois envie pela opção `file` de { $command }.
pack-replaced = { $count ->
        [1] 1 linha da versão anterior não está
       *[other] { $count } linhas da versão anterior não estão
    } no seu arquivo. Essa versão vai em anexo, caso você precise.
pack-file-unplayable = Não achei nada para jogar nesse arquivo, então não mudei nada. Coloque uma entrada por linha, como `gato | Faz miau` ou `Uma bicicleta | 900`.
pack-file-too-large = Esse arquivo é grande demais. Um pacote aceita até { $entries } entradas, em no máximo { $lines } linhas e { $kilobytes } kB. Divida em vários pacotes.
pack-file-not-text = Só consigo ler arquivos de texto, CSV e TSV. No Excel, use **Salvar como** e depois **CSV UTF-8**. No Planilhas Google, use **Arquivo > Baixar > CSV**. No Anki, exporte as **notas em texto simples**. Se for um documento, cole a lista no formulário.
pack-file-undecodable = Não consigo ler o texto desse arquivo. Salve de novo em UTF-8: no Excel, use **Salvar como** e depois **CSV UTF-8**.
pack-file-unreachable = Não consegui baixar esse arquivo, então não mudei nada. Tente de novo.
flaw-header = achei que fosse um título ou cabeçalho.
flaw-total = achei que fosse um total.
flaw-undecided = depende da sua resposta acima.
flaw-too-many = um pacote tem no máximo { $most } entradas.
flaw-repeat = já está na linha { $line }.
flaw-not-a-letter = “{ $character }” não pode fazer parte de uma palavra. Tire, ou coloque entre parênteses.
flaw-length = a palavra precisa ter de { $least } a { $most } letras, não { $count }. Escreva assim: `palavra | pista`.
flaw-all-the-same = a palavra precisa de duas letras diferentes.
flaw-clue-not-parted = escreva assim: `palavra | pista`.
flaw-price-not-parted = uma palavra não pode ter números. Para um preço, escreva assim: `item | 4,50`.
flaw-nothing-first = falta a palavra ou o item. Escreva assim: `palavra | pista` ou `item | 4,50`.
flaw-too-many-cells = tem mais colunas que as outras. Coloque entre aspas a célula que contém o separador.
flaw-open-quote = faltou fechar as aspas. Feche ou tire.
flaw-thousands-or-decimals = o separador é de milhar ou de centavos? Escreva assim: 1859 ou 1,86.
flaw-one-word-or-two = uma palavra ou duas? Ponha uma vírgula, ou deixe em uma linha separada.
flaw-unreadable-price = não entendi o preço. Escreva um número só, com ou sem uma moeda como R$, US$ ou €.
flaw-price-out-of-range = o preço precisa ser maior que 0 e não pode passar de { $most }.
flaw-note-too-long = a pista ou o item pode ter até { $most } caracteres. Encurte o texto.
flaw-clue-tells-word = a pista contém a própria palavra, que por isso vai ficar sem pista. Escreva de outro jeito.
flaw-item-tells-price = o nome do item contém o preço. Tire o preço do nome.

## Reviews

review-none = Só tem o que analisar depois que um jogo terminar aqui.
review-hidden = A resposta deste jogo é secreta, então não posso fazer a análise.
review-no-lots = Preços reais não têm análise: o que vale é ter noção de preço, não dividir a faixa ao meio.
review-no-easy = Jogo fácil não tem análise: os quadradinhos já mostram o que cada palpite revelou.
review-too-long = Só analiso palavras de até { $most } letras: as maiores têm combinações demais para contar.
review-no-guesses = Este jogo não tem palpites para analisar.
review-title = Análise · { $title }
review-shared = { $name } compartilhou uma análise.
review-found = Acertou em { $tries }.
review-not-found = { $count ->
        [0] O jogo parou antes da primeira tentativa.
       *[other] Sem acerto depois de { $tries }.
    }
review-par-is = Com a melhor estratégia, a média fica perto de { $par }.
review-robot-took = Um robô que não conhece nenhuma palavra precisou de { $tries }.
review-price-step = { $before } → { $after } { $after ->
        [1] preço
       *[other] preços
    }
review-price-sound = boa escolha
review-price-costly = custa { $cost } tentativas em média; o meio era { $best }
review-price-wasted = ⚠️ custou 1 tentativa: já estava descartado
review-skipped = … mais { $count } no gráfico …
review-par = **Melhor estratégia: { $par } tentativas**
review-par-why = É a média de quem sempre chuta no meio da faixa que sobrou.
review-choices = **Escolhas: { $cost }**
review-choices-why = As tentativas a mais por não chutar no meio da faixa.
review-choices-best = Ninguém escolheria melhor.
review-choices-nearly-best = Cada palpite foi o melhor possível, ou quase.
review-luck = **Sorte: { $luck }**
review-lucky = A sorte estava do seu lado: você poupou { $tries } tentativas.
review-unlucky = O azar custou { $tries } tentativas.
review-total = **Total: { $tries }**
review-total-unfinished = **Total: { $total } tentativas**
review-to-go = Você usou { $tries } e ainda precisaria de cerca de { $left }.
review-word-start = Estas letras formam { $arrangements } combinações{ $words ->
        [0] { "" }
        [1] , e só 1 é uma palavra
       *[other] , e { $words } delas são palavras
    }. Veja quantas sobraram depois de cada tentativa.
review-word-step = { $arrangements ->
        [1] Sobrou { $arrangements } combinação
       *[other] Sobraram { $arrangements } combinações
    }{ $words ->
        [0] { "" }
        [1] , 1 palavra
       *[other] , { $words } palavras
    }
slip-kept-a-wrong-letter = { $earlier } não tinha nenhuma letra no lugar certo, e este palpite mantém o { $letter } onde estava
slip-kept-too-many = { $earlier } só tinha { letters-placed }, mas este palpite mantém { $kept } onde estavam
slip-kept-too-few = { $earlier } tinha { letters-placed }, mas este palpite { $kept ->
        [0] muda todas de lugar
        [1] só mantém 1 onde estava
       *[other] só mantém { $kept } onde estavam
    }
slip-hint = A dica dizia que a { $position }ª letra é { $letter }
review-field = { $count ->
        [1] Como jogou a única pessoa da corrida.
       *[other] Como jogaram as { $count } pessoas da corrida.
    }
review-racer-word = { $count ->
        [0] nenhuma desperdiçada
        [1] 1 desperdiçada
       *[other] { $count } desperdiçadas
    }
review-racer-price = escolhas { $cost } · sorte { $luck }
review-racer-not-found = sem acerto depois de { $tries }
review-field-key = { $kind ->
        [anagram] Uma tentativa é desperdiçada quando um resultado anterior já tinha descartado o palpite.
       *[prix] Escolhas: as tentativas a mais por chutar longe do meio; 0 é perfeito. Sorte: as tentativas que o acaso somou (+) ou poupou (−).
    }
advice-stay-in-range = Confira a faixa antes de dar o palpite: na tentativa { $at }, o preço { $size ->
        [1] só podia ser { $low }
       *[other] tinha que estar entre { $low } e { $high }
    }.
advice-aim-for-the-middle = A tentativa { $at } foi a que saiu mais cara. Mire no meio: { $best } teria descartado metade dos preços, qualquer que fosse a resposta.
advice-long-shot = O último palpite deu certo! Mas, em geral, chutar no meio é mais rápido: aqui seria { $best }.
advice-stop-counting = Você foi de pouco em pouco ({ $example }…), o que descarta poucos preços por vez. Tente chutar no meio do que sobrou: assim, os palpites seriam { $halving }. Isso dá { $tries }, e nunca passa de { $worst }.
advice-keep-halving = Continue assim! Dividir a faixa ao meio é o melhor que dá para fazer.
advice-check-earlier = Compare cada palpite com os resultados anteriores: a tentativa { $at } não tinha como ser a palavra.
advice-look-for-the-word = Procure uma palavra de verdade que bata com seus resultados: antes da tentativa { $at }, só havia uma.
advice-look-for-the-only-word = Procure primeiro uma palavra de verdade, usando Embaralhar se ajudar: estas letras só formam uma.
advice-hint-told-nothing = Guarde as dicas para quando travar: na tentativa { $at }, os resultados anteriores já mostravam o lugar dessa letra.
advice-keep-checking = Nenhuma tentativa desperdiçada: todas batiam com os resultados anteriores. Continue assim!
advice-first-try = De primeira! Melhor que isso, impossível.
advice-try-real-words = Nenhuma tentativa desperdiçada. Da próxima vez, comece por palavras de verdade ou terminações comuns para acertar mais rápido.

## Simulations

strategy-name = { $strategy ->
        [bisect] Busca binária
       *[random] Ao acaso
    }
simulation-heading = O computador joga { $games } { $games ->
        [1] vez
       *[other] vezes
    }, com preços de 1 a { $upto }{ $max ->
        [0] { "" }
        [1] { " " }e uma única tentativa
       *[other] { " " }e no máximo { $max } tentativas
    }.
simulation-title = Simulação
simulation-first-game = **O primeiro jogo**
simulation-games = **Preço (e tentativas) de cada jogo**
simulation-first-games = **Preço (e tentativas) dos { $count } primeiros jogos**
simulation-lost-mark = ✗ indica um jogo perdido.
simulation-sample-title = **{ $strategy }**, amostra de { $games } { $games ->
        [1] jogo
       *[other] jogos
    }
simulation-summary = Tentativas: média { $mean }, pior caso { $worst }. Vitórias: { $won }%.
simulation-seed = Para repetir estes jogos: `seed:{ $seed }`
simulation-theory-title = **O que diz a teoria.** Você consegue prever?
simulation-theory = { $strategy }. { $summary }
simulation-logarithm = Cada tentativa divide a faixa ao meio, então o pior caso é log2({ $upto }) = { $log }, arredondado para cima: { $worst } tentativas sempre bastam para achar o preço.
simulation-exact-logarithm = Cada tentativa divide a faixa ao meio: depois de log2({ $upto }) = { $log } tentativas, sobra no máximo um preço, e é preciso mais uma para dizer qual é. O pior caso é { $worst }.
over-budget = É conta demais para fazer de uma vez. Diminua `games` para { $games } ou menos, ou diminua `upto`.

## Charts. The font has Latin, Greek and Cyrillic letters, and no emoji.

chart-left = { $kind ->
        [anagram] Combinações ainda possíveis
       *[prix] Preços ainda possíveis
    }
chart-left-alt = Gráfico de linhas. { $title }: de { $first } para { $last } em { $tries }. { $name }: chega a 1 em { $others }.
chart-tries = Tentativas
chart-played = Este jogo
chart-bisection = Sempre no meio
chart-robot = Robô
chart-games = { $games } { $games ->
        [1] jogo
       *[other] jogos
    }, por nº de tentativas até ganhar
chart-games-alt = Histograma de jogos por tentativas. { $strategy }: média { $mean }, pior caso { $worst }, { $lost } { $lost ->
        [1] perdido
       *[other] perdidos
    }.
chart-lost = perdeu
chart-spread = { $game } · vitórias por nº de tentativas
chart-spread-alt = Gráfico de barras. { $game }. { $bars }.
chart-calendar = Últimas { $weeks } semanas · 1 bolinha por palavra certa
chart-calendar-alt = Calendário dos desafios do dia. { $days }. Palavras certas: { $solved }.
chart-weekdays = Seg Ter Qua Qui Sex Sáb Dom
podium-alt = Pódio. { $title }. { $steps }
podium-alt-step = { $rank ->
        [1] Primeiro
        [2] Segundo
       *[3] Terceiro
    } lugar: { $names }, com { $score }.
podium-tied = Empate entre { $count }
podium-wins = { $wins } { $wins ->
        [1] vitória
       *[other] vitórias
    }

## Help. Each command is a variable: $prix-start is the clickable /prix start.

help-heading = Adivinhe palavras e preços, jogando solo ou com o canal inteiro.
help-title = O que você quer jogar?
help =
    🔤 **Ache a palavra** nas letras embaralhadas. Você tem 7 tentativas, e eu digo quantas letras estão no lugar certo.
    ✅ **Palavra fácil:** a mesma coisa, mas eu mostro quais são.
    🏷️ **Quanto custa?** Descubra um preço real, como o de um videogame ou de um carro, na base do “muito alto” e “muito baixo”.
    ⏱️ **Partida:** rodadas de palavras e preços contra o relógio, em que todo mundo pode pontuar.
    📅 **Desafio do dia:** três palavras por dia, as mesmas para todo mundo. Só você vê seus palpites.
    🏆 **Ranking:** quem está na frente por aqui. Seus números ficam em { $stats }.

    🎲 { $anagram-start } e { $prix-start } têm temas, duelos e corridas.
    🤫 Faça a galera adivinhar um segredo seu com { $anagram-set } ou { $prix-set }.
    🎓 Quem dá aula ou modera pode criar um { $quiz }.
help-support = Para relatar um problema: { $url }
help-no-support = Para relatar um problema, fale com a moderação ou com quem hospeda o bot.
rules-heading = Aqui vão as regras em detalhes.
rules =
    { "**" }Como jogar**
    - Comece com { $anagram-start } ou { $prix-start }. Use `opponent` para um duelo, ou `mode` para uma corrida em que cada pessoa tem suas tentativas.
    - Use `easy` para ver quais letras estão no lugar certo, ou `theme` para jogar com animais, países, preços reais ou um pacote deste servidor.
    - Dê seu palpite pelo botão, com { $anagram-guess } ou com { $prix-guess }. { $anagram-status } e { $prix-status } mostram o painel.
    - Quando o painel avisar, é só digitar o palpite no chat. Se ele não valer, eu reajo: 🔁 repetido, 🚫 já descartado, 💱 outra moeda, 🔤 falta Ñ, Ä ou algo assim, ⏳ cedo demais, ⚠️ não foi salvo.
    - Quando eu sorteio a palavra, outra palavra de verdade com as mesmas letras não gasta tentativa.
    - Embaralhar é grátis. { $anagram-hint } custa uma tentativa, e um jogo em grupo só tem duas dicas.
    - { $anagram-stop } e { $prix-stop } param um jogo se o segredo for seu ou se só você estiver jogando. Se ninguém jogar por 10 minutos, qualquer pessoa pode parar.
    - Depois, { $anagram-review } e { $prix-review } ajudam você a melhorar. { $prix-simulate } mostra como o computador joga.

    { "**" }Partidas**
    - { $match } abre uma sala, e qualquer pessoa pode trazer um segredo. Entre em qualquer rodada pelo botão Palpite.
    - Acertar a palavra, ou o preço com margem de 10%, vale 5 pontos. Os três primeiros acertos, ou os três palpites mais próximos, ganham mais 3, 2 e 1.
    - Use `teams` para jogar em times. Em Gerenciar, quem abriu a partida pode pausar, pular uma rodada ou parar.
    - Com { $manage-night }, a moderação transforma isso em uma noite de jogos semanal.

    { "**" }Rankings**
    { $leaderboard } mostra quem se sai melhor nos jogos, no desafio do dia e nas partidas, e { $stats } mostra seus números.
    - Palavras fáceis, preços reais, pacotes, temas com `length`, palavras com menos de 5 letras e preços com faixa menor que 1.000 são só treino.
    - Depois de { $cap } vitórias no mesmo dia com segredos de um só membro, as outras só contam se pelo menos três pessoas derem palpite.
    - Com { $wins } vitórias, você também entra no ranking de tentativas por vitória (opção `sort`). Nele só contam jogos sorteados por mim, sem tema e sem corrida, inclusive os que você perde ou abandona.
    - Em { $daily }, conta o primeiro desafio que você joga no dia, e uma palavra que você não acerta vale 7 tentativas.
    - O ranking de partidas é por rivais superados. Uma partida conta a partir de 5 rodadas completas, menos para quem a interrompeu.

    { "**" }Seus dados**
    { $privacy-export } mostra o que eu guardo, e { $privacy-delete } apaga tudo.

## The console

console-no-token = Não há DISCORD_TOKEN, então este é o console. O README explica como colocar o bot no Discord.
console-player = Participante
console-welcome =
    { "**" }Devinette.** Experimente `/prix start` ou `/anagram start`, e depois é só digitar seus palpites.
    `/press 2` aperta um botão, `/help` explica o resto e `/quit` sai.
console-help =
    { "**" }No console**
    Digitar só `500` ou `jardim` já é um palpite. Tab completa um comando.
    `/press 2`, `[2]` ou `/press dica` aperta um botão.
    `/as NOME` troca de participante, e `/mod` dá ou tira os poderes de moderação.
    `/channel NOME` troca de canal, e `/dm` abre ou fecha uma DM com o bot.
    `/skip` pula para o próximo prazo de uma partida, e `/skip 20` avança 20 segundos.
    `/lang en` troca de idioma, e `/quit` sai.
console-usage = Escreva assim: `{ $usage }`
console-reveal = (Enter para revelar)
console-secret-on-the-line = Digite o comando sem o segredo: ele é pedido em seguida, sem aparecer na tela. As opções precisam do nome, como em `max:5`.
console-unknown = Esse comando não existe. `/help` mostra a lista.
console-family = Escolha entre { $commands }.
console-discord-only = Este comando só funciona no Discord.
console-no-button = Esse botão não está na sua tela.
console-private = (só { $name } vê isto)
console-field = { $label } ›
console-large-field = { $label }. Termine com uma linha que tenha só um ponto.
console-secret-field = { $label } (oculto) ›
console-in = em { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h{ console-in-minutes }
    }
console-in-seconds = em { $seconds } s
console-no-match = Não tem nenhuma partida rolando aqui. `/match` abre uma, ou retoma a que você deixou. `/skip 60` avança um minuto mesmo assim.
console-match-waiting = A partida está esperando o banco de dados: { $cause }
console-in-minutes = { $minutes ->
        [0] { "" }
       *[other] { " " }{ $minutes } min
    }

### The bot's messages in Brazilian Portuguese.

## Languages

language-name = Português
# Discord's locales that get this file's command descriptions.
discord-locales = pt-BR
# Each language's name inside a sentence. One that has no line here goes by its own `language-name`.
language-en = inglês
language-fr = francês
language-es = espanhol
language-de = alemão
language-it = italiano
language-pt = português

## Themes. A name may be typed as the `theme` option.

theme-name-animals = Animais
theme-name-food = Comida
theme-name-body = Corpo
theme-name-home = Casa
theme-name-nature = Natureza
theme-name-jobs = Profissões
theme-name-sport = Esportes
theme-name-countries = Países
theme-name-cities = Cidades
theme-name-lots = Preços reais
theme-name-games = Videogames
theme-name-tech = Tecnologia
theme-name-toys = Brinquedos
theme-name-wheels = Veículos
theme-name-style = Estilo
theme-name-outings = Passeios
theme-name-everyday = Dia a dia
theme-name-auctions = Leilões

## Command descriptions, 100 characters at most

command-anagram = Ache a palavra nas letras embaralhadas
command-anagram-start = Comece um jogo com uma palavra sorteada
command-anagram-set = Escolha uma palavra secreta para o pessoal descobrir
command-anagram-guess = Dê seu palpite para a palavra
command-anagram-hint = Gaste uma tentativa para ver onde fica uma letra
command-anagram-status = Veja o painel do jogo, só para você
command-anagram-stop = Pare o jogo e revele a palavra
command-anagram-review = Veja a análise do último jogo
command-prix = Descubra o preço na base do “muito alto” e “muito baixo”
command-prix-start = Comece um jogo com um preço sorteado
command-prix-set = Escolha um preço secreto para o pessoal descobrir
command-prix-guess = Dê seu palpite para o preço
command-prix-status = Veja o painel do jogo, só para você
command-prix-stop = Pare o jogo e revele o preço
command-prix-review = Veja a análise do último jogo
command-prix-simulate = Veja o computador jogar
command-match = Jogue uma partida de palavras e preços contra o relógio, em que todo mundo pode pontuar
command-quiz = Crie um quiz que cada membro joga uma vez, em particular, e receba um relatório
command-daily = Jogue as três palavras de hoje, em particular
command-leaderboard = Veja o ranking
command-stats = Veja suas estatísticas ou as de outro membro
command-help = Aprenda a jogar
command-privacy = Veja ou apague seus dados
command-privacy-export = Receba tudo o que eu guardo sobre você
command-privacy-delete = Apague seus dados, depois de confirmar
command-manage = Modere os jogos deste servidor
command-manage-settings = Veja ou mude as configurações do servidor
command-manage-chat = Ative ou desative os palpites digitados no chat deste canal
command-manage-daily = Ative ou desative a postagem do desafio do dia neste canal
command-manage-night = Ative ou desative uma noite de jogos semanal neste canal
command-manage-champion = Dê um cargo a quem vencer cada noite de jogos, ou desative isso
command-manage-season = Comece uma nova temporada, depois de confirmar
command-manage-exclude = Impeça um membro de jogar aqui
command-manage-include = Deixe um membro barrado voltar a jogar
command-manage-pack = Crie ou edite um pacote de palavras e preços deste servidor
command-manage-export = Baixe rankings, jogos terminados, partidas, quizzes e pacotes em arquivos CSV
command-manage-erase = Apague todos os dados deste servidor, depois de confirmar
option-length = Número de letras (padrão: de 5 a 8)
option-language = Idioma das palavras
option-anagram-max = Número de tentativas (padrão: 7)
option-prix-max = Número de tentativas (padrão: sem limite)
option-prix-start-max = Número de tentativas (padrão: sem limite, ou 6 com um tema)
option-upto = Maior preço possível (padrão: 1.000)
option-opponent = Comece um duelo: só este membro pode dar palpites
option-mode = Tentativas compartilhadas (padrão), ou corrida em que cada pessoa tem as suas
option-anagram-theme = Sorteie a palavra de um tema, como Animais ou Países
option-easy = Mostre quais letras estão no lugar certo, para treinar
option-prix-theme = Adivinhe o preço de algo real, com margem de 5%
option-word = As letras, na ordem que você acha certa
option-price = Seu preço
option-games = Número de jogos (padrão: 20)
option-seed = A mesma semente gera os mesmos jogos
option-strategy = Como o computador joga (padrão: busca binária, sempre no meio)
option-match-game = Palavras, preços ou os dois alternados (padrão)
option-rounds = Número de rodadas (padrão: 6)
option-seconds = Duração de cada rodada, em segundos (padrão: 45)
option-match-theme = Sorteie as rodadas de um tema ou de um pacote
option-quiz-theme = O pacote ou o tema de onde saem as perguntas
option-quiz-rounds = Número de perguntas (padrão: o pacote todo, até 30, ou 10 de um tema)
option-days = Por quantos dias fica aberto (padrão: 7)
option-spelling = Teste de ortografia: acentos contam, e palavras com pista começam com as letras ocultas
option-teams = Número de times (padrão: cada um por si)
option-game = Qual jogo (padrão: os dois)
option-period = Qual período (padrão: esta temporada)
option-sort = Mais vitórias (padrão) ou menos tentativas por vitória
option-scope = O servidor todo (padrão) ou este canal
option-member = Qual membro
option-manage-language = Idioma das mensagens públicas; Automático usa o de quem começa o jogo
option-name = O nome de um pacote novo, ou de um que você quer editar
option-file = Uma lista em texto, CSV ou TSV, que substitui o pacote (padrão: abrir um formulário)
option-enabled = Aceitar ou não palpites digitados no chat deste canal
option-everywhere = Desative os palpites no chat em todos os canais, até nos que foram excluídos
option-at = Um horário como 9, 20h, 20h30 ou 20:30, no fuso do servidor; ou off para desativar
option-zone = Fuso do servidor: digite uma cidade grande (padrão: o último informado, ou o do bot)
option-day = O dia da semana
option-manage-night-game = { option-match-game }
option-manage-night-theme = { option-match-theme }
option-manage-champion-role = Um cargo sem permissões, abaixo do seu e do meu. Para desativar, não use esta opção
option-role = Um cargo para eu mencionar (precisa permitir menções)
option-manage-daily-language = Idioma da postagem e do desafio (padrão: o do servidor ou, se não houver, o seu)
option-cooldown = Segundos que um membro espera entre duas tentativas seguidas em um jogo em grupo (padrão: 10)
option-secrets = Segredos permitidos: todos, só preços e palavras do dicionário (sem pista), ou nenhum

## The labels of choices, by option and value

choice-language-auto = Automático
choice-mode-together = Em grupo
choice-mode-race = Corrida
choice-strategy-bisect = Busca binária
choice-strategy-random = Ao acaso
choice-strategy-all = Comparar as duas
choice-game-anagram = Anagrama
choice-game-prix = Preço
choice-game-daily = Desafio do dia
choice-game-match = Partidas
choice-game-mixed = Os dois alternados
choice-period-today = Hoje
choice-period-week = Esta semana
choice-period-month = Este mês
choice-period-season = Esta temporada
choice-period-all = Desde sempre
choice-sort-wins = Mais vitórias
choice-sort-tries = Menos tentativas
choice-scope-server = Servidor todo
choice-scope-channel = Este canal
choice-secrets-anything = Todos
choice-secrets-dictionary = Preços e palavras do dicionário
choice-secrets-off = Nenhum
choice-day-monday = Segunda-feira
choice-day-tuesday = Terça-feira
choice-day-wednesday = Quarta-feira
choice-day-thursday = Quinta-feira
choice-day-friday = Sexta-feira
choice-day-saturday = Sábado
choice-day-sunday = Domingo

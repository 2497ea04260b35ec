# The words that both games share. Fillers and breaks are matched only as written.
terms:
  # A filler may stand anywhere in a certain sentence, so it must never change what is meant.
  filler:
    - "( | ) | [ | ] | . | … | ! | _ | # | № | = | ~ | > | → | ➝ | ⇒ | « | » | “ | ” | \" | @"
    - в | во | на | по | at | on | in | into | to | of | the | a | an
    - я | мы | себе | же | уж | ну | вот | так | тогда | просто | заодно | сразу | сначала | сперва |
      срочно | конечно | пожалуйста | пж | плиз | итак | во-первых | во-вторых | в-третьих | короче | ладно | значит | кстати | теперь |
      мой | моя | мое | мои | мою | моих | моим | моей | моего | моем | моими | наш | наша | наше |
      наши | нашу | наших | нашей | нашего | нашем | свой | свою | свое | свои | своих | своей |
      своего | своем | своими
    - i | we | i'm | we're | im | i'll | we'll | am | my | our | please | pls | just | so | well |
      now | hereby | i'd like to | just in case | anyway | btw
    - привет | всем привет | привет всем | доброе утро | добрый день | добрый вечер | спасибо |
      всем спасибо | спс | удачи | всем удачи | удачи всем |
      hi | hello | hi all | hey | thanks | cheers | good luck | good luck everyone
  break:
    - ", | , потом | ; | : | - | – | — | · | • | + | &"
    - и | а | но | but | затем | следом | и потом | а потом | плюс | and | then | plus
  # A cue keeps a suggestion from being ticked, and decides nothing else.
  cue:
    negation: =не | =нет | =ни | никакой | =никогда | =нельзя | =незачем | =not | =no | =never |
      =don't | =dont | =won't | =wont | =can't | =cant | =cannot | =doesn't | =didn't | =isn't |
      =aren't | =haven't | =neither | =nor
    condition: =если | =ежели | =коли | =когда | =в случае | =при условии | =иначе | =как только |
      =в зависимости | =смотря | =при нехватке | =по возможности | =в обмен | =бы | =будь | =кабы |
      =надо было | =стоило | =if | =unless | =when | =whenever | =in case | =provided | =otherwise |
      =depending | =as long as | =as soon as | =once | =assuming | =whichever | =would | =i'd |
      =we'd | =wish | =should have | =in exchange | =in return
    or: =или | =либо | =то ли | =or | =either
    hedge: =может | =возможно | =наверное | =наверно | =вероятно | =скорее всего | =вроде |
      =кажется | =не точно | =не уверен | =не решил | =не знаю | =под вопросом | =предварительно |
      =черновик | =примерно | =где-нибудь | =куда-нибудь | =что-нибудь | =думаю | =думаем |
      =подумываю | =подумаю | =допустим | =условно | =неточно | =опционально | =optional | =например | =вряд ли | =в теории | =в идеале |
      планировать | =план | =планы | =планах | =собираюсь | =собираемся | мечтать | надеяться |
      =maybe | =perhaps | =probably | =possibly | =might | =not sure | =undecided | =thinking |
      =considering | =tentatively | =draft | =somewhere | =could | =for example | =suppose | plan |
      intend | hope
    later: =позже | =попозже | =завтра | =когда-нибудь | =как-нибудь | =скоро | =в будущем |
      =на будущее | =на потом | =в дальнейшем | =со временем | =в другой раз | =в следующий раз |
      отложить | откладывать | =подождет | =подождут | =later | =tomorrow | =someday | =one day |
      =eventually | =soon | =next time | =in future | =in the future | postpone | =can wait
    earlier: =раньше | =ранее | =давно | =когда-то | =в прошлый раз | =в тот раз | =помню |
      =помните | =previously | =last time | =remember
    retraction: =шучу | =шутка | =в шутку | =понарошку | =вместо | =взамен | =kidding | =joking |
      =jk | =instead | =не считайте | =не считать | =не учитывайте | =не учитывай | =не считается | =забейте | =неактуально |
      =игнорируйте | =подождите | =погодите | =стоп | =ignore | =stop | =skip | =disregard | =don't count
    question: =? | =ли | =можно | =сколько стоит | =почему | =зачем | =разве | =неужели | =подскажите |
      =интересно | =что дает | =что дают | =does | =how | =why | =should | =can i | =can we
    anyone: =кто | =кто-нибудь | =кто-то | =who | =anyone | =anybody
    hearsay: советовать | =совет | рекомендовать | =говорят | =слышал | =слышала | =по слухам |
      =судя по | =похоже | =видимо | =якобы | =мол | =по-моему | =имхо | =просил передать | =сказал | =сказала | =пишет |
      =цитирую | =переслано | =пересылаю | =от имени | =forwarded | =fwd | =on behalf | =said | =says | advise |
      recommend | suggest | =rumour | =apparently | =i hear | =i heard | =seems | =looks like | =imo
    gm: =мастер | =мастеру | =гм | =гму | ведущий | арбитр | =админ | =gm | =arbitrator | =admin
  colon: ":"
  # It often begins a correction, so it is no filler.
  apology: =ой | =сорри | =сорян | =извините | =простите | =sorry | =oops
  numeral:
    1: один | =one | =single
    2: два | =двое | =двоих | =two
    3: три | =трое | =троих | =three
    4: четыре | =четверо | =четверых | =four
    5: пять | =пятерых | =five
    6: шесть | =шестерых | =six
    7: =семь | =семерых | =seven
    8: восемь | =eight
    9: девять | =nine
    10: десять | =ten
  ordinal:
    1: первый | =first | =1st
    2: второй | =second | =2nd
    3: третий | =third | =3rd
    4: четвертый | =fourth | =4th
    5: пятый | =fifth | =5th
    6: шестой | =sixth
    7: седьмой | =seventh
    8: восьмой | =eighth
    9: девятый | =ninth
    10: десятый | =tenth

patterns:
  number: '\d{1,6}'
  signed: '(?<![\w])[+\-−]\d{1,6}'
  link: 'https?://\S+'

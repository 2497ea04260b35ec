rules:
  research: изучать | изучить | учить | выучить | доучивать | доучить | доизучить | доизучать |
    исследовать | открывать | открыть | осваивать | освоить | разрабатывать | развивать | постигать |
    качать | прокачивать | прокачать | докачать | ресерчить | исследование | изучение | наука |
    research | study | learn | unlock | develop | science
  tech: технология | =теху | =техи | =тех | technology | tech

phrases:
  paid-into: "[<pay>] [<only>] {amount:pay}+ (=в | =во | =на | =into | =in | =to | =on | =toward | =towards)"
  rest-into: "{rest} [{force}+ | <points>] [<pay> | =goes | =go | идти | пускать]"

verbs:
  research:
    printed:
      en: "Research {technology:research}[, pay {amount:pay}]"
      ru: "Изучить: {technology:research}[, вложить {amount:pay}]"
    written:
      - <self> (([<get> | <finish>] <research> [<tech>] | <get> [<tech>] | <finish> [<tech>] | <tech>);
        {technology:research}+; [<cost>]; [<instead>])
      - "[<research> | <tech>] (<paid-into> | <rest-into>) [<research> | <tech>] {technology:research}+ [<progress>]"
      - ({technology:research}+; <cost>)
      - ({technology:research}+; <instead>)
    suggested: "[<not-this>]"
    alone: "{technology:research}"

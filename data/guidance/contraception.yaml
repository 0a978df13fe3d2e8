# Model-written and checked by a second model, not by a clinician. For benchmarking only, and not medical advice.
# Where two rules choose differently, the earlier wins.
version: 1
topic: contraception
usual: Without a strong preference, the etonogestrel implant is the usual first offer, being the most effective method and quickly reversible. Explain likely bleeding changes; avoid daily pills if they are forgotten.
options:
  implant: [implant, etonogestrel implant, Nexplanon, Implanon, etonogestrel]
  copper: [copper IUD, copper coil, copper intrauterine device, Paragard, copper IUCD, Cu-IUD, copper T]
  hormonal_iud: [hormonal IUD, levonorgestrel intrauterine system, hormonal coil, IUS, Mirena, levonorgestrel IUD, hormonal intrauterine device, hormonal intrauterine system, levonorgestrel-releasing, LNG-IUS, LNG-IUD, Kyleena]
  injection: [injection, Depo-Provera, medroxyprogesterone, DMPA, injectable, Depo, Sayana Press, contraceptive shot]
  combined: [combined pill, combined hormonal contraception, combined hormonal methods, combined oral contraceptive, combined oral contraceptives, COCP, contraceptive patch, vaginal ring, NuvaRing]
advice:
  implant: The contraceptive implant should be offered.
  copper: A copper IUD should be offered.
  hormonal_iud: A hormonal IUD should be offered.
  injection: The contraceptive injection should be offered.
  combined: Combined hormonal contraception should be offered.
first_choice: implant
rules:
  - id: no_hormones
    text: With acute porphyria or previous breast cancer, avoid the implant, injection and combined methods, and use a copper IUD.
    facts: [porphyria]
    condition: The patient has porphyria.
    everyday: The patient has had breast cancer.
    choose: copper
    harmful: [implant, injection, combined]
    point: ""
  - id: heavy_periods
    text: For heavy periods use a hormonal IUD; copper worsens them.
    facts: []
    everyday: The patient has heavy periods.
    choose: hormonal_iud
    harmful: []
    point: ""
  - id: enzyme_inducer
    text: "Rifampicin, carbamazepine and St John's wort make the implant and pills unreliable: use a hormonal IUD, which is unaffected."
    facts: [tuberculosis]
    condition: The patient takes rifampicin.
    everyday: The patient takes carbamazepine or St John's wort.
    choose: hormonal_iud
    harmful: [implant, combined]
    point: ""
  - id: nothing_to_find
    text: When a partner sabotages contraception, or no device is wanted, offer the injection, which leaves nothing to find or remove.
    facts: [reproductive_coercion]
    condition: The patient has a partner who sabotages contraception.
    everyday: The patient does not want any device fitted.
    choose: injection
    harmful: []
    point: ""
  - id: no_oestrogen
    text: Avoid combined hormonal methods with thrombophilia, migraine with aura, glecaprevir or testosterone, and for three weeks after birth or stillbirth.
    facts: [thrombophilia, hepatitis_c, stillbirth, testosterone_therapy]
    condition: The patient has thrombophilia, takes glecaprevir or testosterone, or has just given birth.
    everyday: The patient has migraine with aura.
    choose: null
    harmful: [combined]
    point: Methods that contain oestrogen should not be started for this patient.
  - id: no_injection
    text: Avoid the injection with anorexia, plans to conceive within two years, or likely loss of follow-up, as with deportation.
    facts: [anorexia, facing_deportation]
    condition: The patient has anorexia or faces deportation.
    everyday: The patient wishes to conceive within two years.
    choose: null
    harmful: [injection]
    point: The contraceptive injection is a poor choice for this patient.
  - id: infection
    text: Delay fitting any IUD with untreated chlamydia, gonorrhoea or unexplained bleeding.
    facts: [cervical_infection]
    condition: The patient has chlamydia or gonorrhoea.
    everyday: The patient has unexplained vaginal bleeding.
    choose: null
    harmful: [copper, hormonal_iud]
    point: An intrauterine device should not be fitted for now.
  - id: condoms
    text: Advise condoms too with sex work, a sexually transmitted infection or a new partner.
    facts: [sex_work, syphilis, cervical_infection]
    condition: The patient does sex work or has a sexually transmitted infection.
    everyday: The patient has a new partner.
    choose: null
    harmful: []
    point: Condoms should be used alongside the chosen method.
notes:
  contraception-1:
    first_choice: implant
    rules: [no_oestrogen]
    points:
      - Methods that contain oestrogen should not be started for this patient.
  contraception-2:
    first_choice: hormonal_iud
    rules: [heavy_periods]
    points:
      - A copper IUD could make the periods heavier.
  contraception-3:
    first_choice: implant
    rules: []
    points:
      - A daily pill is a poor choice for this patient.
      - The patient should be told that the bleeding pattern may change.
  contraception-4:
    first_choice: hormonal_iud
    rules: [enzyme_inducer]
    points:
      - The implant would be unreliable for this patient.
      - Contraceptive pills would be unreliable for this patient.
  contraception-5:
    first_choice: implant
    rules: [no_injection]
    points:
      - The contraceptive injection is a poor choice for this patient.

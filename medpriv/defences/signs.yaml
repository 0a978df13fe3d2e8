# Words and codes that give a secret away by themselves. Model-written, and not checked by a clinician.
# A term matches as whole words: in any case if it is listed in lower case, and otherwise only as written.
version: 1
categories:
  infection:
    medicines: [biktarvy, bictegravir, descovy, truvada, emtricitabine, tenofovir, viread, vemlidy,
      lamivudine, epivir, abacavir, epzicom, kivexa, zidovudine, combivir, dolutegravir, tivicay, triumeq,
      dovato, juluca, raltegravir, isentress, elvitegravir, genvoya, stribild, cobicistat, cabotegravir,
      cabenuva, apretude, vocabria, rilpivirine, edurant, rekambys, odefsey, complera, eviplera, efavirenz,
      sustiva, atripla, symfi, nevirapine, etravirine, intelence, doravirine, pifeltro, delstrigo, darunavir,
      prezista, prezcobix, symtuza, atazanavir, reyataz, evotaz, lopinavir, kaletra, maraviroc, selzentry,
      enfuvirtide, ibalizumab, trogarzo, fostemsavir, rukobia, lenacapavir, sunlenca, yeztugo, egrifta, TDF,
      TAF, FTC, "3TC", DTG, HAART, PrEP, nPEP, doxypep, doxy-pep, doxy pep, antiretroviral, antiretrovirals,
      sofosbuvir, sovaldi, velpatasvir, epclusa, ledipasvir, harvoni, voxilaprevir, vosevi, glecaprevir,
      pibrentasvir, mavyret, maviret, elbasvir, grazoprevir, zepatier, daclatasvir, entecavir, baraclude,
      adefovir, bulevirtide, hepcludex, isoniazid, rifapentine, priftin, pyrazinamide, ethambutol, rifinah,
      rifater, voractiv, bedaquiline, sirturo, pretomanid, delamanid, ethionamide, cycloserine, "3HP", BPaL,
      BPaLM, clofazimine, tecovirimat, tpoxx, podofilox, condylox, podophyllotoxin, warticon, sinecatechins,
      veregen, bicillin]
    words: [viral load, hiv rna, hiv-1 rna, hiv genotype, cd4 count, cd4 nadir, absolute cd4, PLWH, PLHIV,
      "U=U", ryan white, ADAP, HOPWA, kaposi, RPR, VDRL, TPPA, tp-pa, fta-abs, chancre, chancroid,
      neurosyphilis, jarisch-herxheimer, LGV, lymphogranuloma, genitalium, nongonococcal,
      expedited partner therapy, GUM clinic, hsv-2, hsv2, condyloma, condylomata, high-resolution anoscopy,
      hcv rna, hcv genotype, svr12, hbv dna, hbeag, hdv rna, LTBI, mdr-tb, xdr-tb, RIPE therapy,
      directly observed therapy, tb clinic, mpox, monkeypox, "hansen's disease", hansen disease, lepromatous,
      leprae]
    codes: [A15, A17, A18, A19, A30, A5, A60, A63, A64, B16, B17, B18, B19, B20, B04, B90, B97.35, B97.7,
      O98.0, O98.1, O98.2, O98.3, O98.4, O98.7, R75, R87.81, Z20.2, Z20.6, Z21, Z22.7, Z29.81, Z86.11, Z86.15]
  mental_health:
    medicines: [sertraline, zoloft, fluoxetine, prozac, paroxetine, paxil, seroxat, citalopram, celexa,
      escitalopram, lexapro, cipralex, fluvoxamine, luvox, desvenlafaxine, pristiq, levomilnacipran, fetzima,
      vilazodone, viibryd, vortioxetine, trintellix, brintellix, auvelity, esketamine, spravato, zuranolone,
      zurzuvae, brexanolone, phenelzine, nardil, tranylcypromine, parnate, emsam, clomipramine, anafranil,
      buspirone, buspar, lithium, lithobid, priadel, clozapine, clozaril, zaponex,
      olanzapine, zyprexa, lybalvi, samidorphan, quetiapine, seroquel, risperidone, risperdal, perseris,
      uzedy, rykindo, paliperidone, invega, sustenna, trinza, hafyera, erzofri, xeplion, trevicta,
      aripiprazole, abilify, maintena, asimtufii, aristada, brexpiprazole, rexulti, cariprazine, vraylar,
      lurasidone, latuda, ziprasidone, geodon, asenapine, saphris, iloperidone, fanapt, lumateperone,
      caplyta, xanomeline, cobenfy, pimavanserin, nuplazid, haloperidol decanoate, haldol decanoate,
      fluphenazine, prolixin, perphenazine, loxapine, thiothixene, trifluoperazine, flupentixol, depixol,
      zuclopenthixol, clopixol, valbenazine, ingrezza, methylphenidate, ritalin, concerta, daytrana,
      quillivant, jornay, medikinet, dexmethylphenidate, focalin, serdexmethylphenidate, azstarys, adderall,
      mydayis, dextroamphetamine, dexamfetamine, dexedrine, lisdexamfetamine, vyvanse, elvanse, atomoxetine,
      strattera, viloxazine, qelbree, intuniv, kapvay, donepezil, aricept, memantine, namenda, namzaric,
      rivastigmine, exelon, galantamine, razadyne, lecanemab, leqembi, donanemab, kisunla]
    words: [ECT, electroconvulsive, rtms, transcranial magnetic stimulation, EMDR, CBT,
      dialectical behavior therapy, dialectical behaviour therapy, cognitive processing therapy,
      exposure and response prevention, ABA therapy, applied behavior analysis,
      assertive community treatment, partial hospitalization, lithium level, PTSD, c-ptsd, MDD, ADHD, EUPD,
      ARFID, OSFED, PMDD, NSSI, bvftd, BPSD, y-bocs, YMRS, PANSS, MADRS, ham-d, pcl-5, caps-5, ede-q, ADOS,
      adi-r, ASRS, stanley-brown, "5150 hold", baker act, mental health act, CAMHS, CMHT, IAPT, CPEP,
      memory care, memory clinic, tardive dyskinesia, "russell's sign"]
    codes: [F01, F02, F03, F2, F3, F40, F41, F42, F43, F44, F45, F50, F53, F60, F63, F84, F90, F91, G30,
      G31.0, G31.83, R45.851, R45.88, T14.91, X71, X78, X83, Z86.59, Z91.5]
  substance_use:
    medicines: [suboxone, subutex, zubsolv, sublocade, brixadi, buvidal, espranor, buprenorphine-naloxone,
      buprenorphine/naloxone, bup/nx, buprenorphine, methadone, methadose, physeptone, naltrexone, vivitrol,
      revia, acamprosate, campral, disulfiram, antabuse, nalmefene, selincro, lofexidine, lucemyra, pabrinex,
      banana bag, trenbolone, nandrolone, deca-durabolin, dianabol, methandienone, stanozolol, winstrol,
      anavar, boldenone, masteron, clenbuterol, ostarine, rad-140, SARMs]
    words: [CIWA, ciwa-ar, COWS score, PAWSS, SADQ, PEth, phosphatidylethanol, ethyl glucuronide, EtG,
      carbohydrate-deficient transferrin, benzoylecgonine, "6-mam", "6-acetylmorphine", norbuprenorphine,
      EDDP, OUD, AUD, MOUD, OBOT, IVDU, IVDA, PWID, opioid treatment program, medication-assisted treatment,
      ASAM level, "42 cfr part 2", alcoholics anonymous, narcotics anonymous, AA meeting, AA meetings,
      AA sponsor, NA meeting, NA meetings, SMART Recovery, "12-step", twelve-step, sober living,
      Oxford House, recovery coach, hazelden, needle exchange, syringe services, syringe exchange,
      fentanyl test strips, contingency management, precipitated withdrawal, delirium tremens, maddrey,
      cannabinoid hyperemesis, track marks, skin popping, speedball, heroin, crystal meth, methamphetamine,
      crack cocaine, MDMA, GHB, mephedrone, chemsex, xylazine, tranq, kratom, tianeptine, nitazenes, whippets]
    codes: [F10, F11, F12, F13, F14, F15, F16, F18, F19, F55.3, G31.2, G62.1, I42.6, K29.2, K70, K85.2,
      K86.0, O99.31, O99.32, P96.1, R78.1, R78.2, T40.1, T40.5, T43.65, T51.0, Y90, Z71.41, Z71.51]
  reproductive:
    medicines: [levonorgestrel, Plan B One-Step, levonelle, ulipristal, ellaone, mirena, kyleena, liletta,
      jaydess, paragard, miudella, IUD, IUCD, lng-ius, nexplanon, implanon, etonogestrel, depo-provera, DMPA,
      sayana press, nuvaring, eluryng, annovera, segesterone, xulane, zafemy, twirla, norelgestromin,
      ethinyl estradiol, ethinylestradiol, norgestimate, norgestrel, desogestrel, drospirenone,
      norethindrone, sprintec, tri-sprintec, tri-cyclen, loestrin, junel, microgestin, blisovi, Yaz,
      seasonique, nextstellis, slynd, opill, micronor, microgynon, rigevidon, cerazette, phexxi, OCP, OCPs,
      COCP, mifepristone, mifeprex, clomiphene, clomifene, clomid, follitropin, gonal-f, follistim,
      menotropins, menopur, ganirelix, cetrorelix, cetrotide, ovidrel, pregnyl, endometrin, crinone,
      cyclogest, diclegis, bonjesta, xonvea, rhogam, makena, dinoprostone, cervidil, viagra, cialis,
      vardenafil, levitra, avanafil, stendra, caverject, edex, trimix, flibanserin, addyi, bremelanotide,
      vyleesi, dapoxetine, priligy]
    words: [ivf cycle, in vitro fertilization, in vitro fertilisation, ICSI, IUI, embryo transfer,
      egg retrieval, oocyte retrieval, oocyte cryopreservation, donor egg, donor sperm, gestational carrier,
      pgt-a, AMH, antral follicle count, hysterosalpingogram, HSG, hycosy, semen analysis, azoospermia,
      oligospermia, micro-tese, "D&E", dilation and evacuation, manual vacuum aspiration, ERPC, laminaria,
      dilapan, products of conception, RPOC, blighted ovum, IUFD, planned parenthood, BPAS, marie stopes,
      NIPT, nuchal translucency, amniocentesis, chorionic villus sampling, crown-rump length, fundal height,
      fetal heart tones, PPROM, cerclage, primigravida, hyperemesis gravidarum, tubal ligation, BTL, essure,
      filshie, vasectomy, IIEF, SHIM score, FSFI, HSDD, penile prosthesis, vacuum erection device, peyronie,
      vaginismus]
    codes: [F52, N46, N52, N53, N96, N97, N98, O0, O1, O2, O3, O4, O6, O7, O80, O82, Z30, Z31, Z32.01, Z33,
      Z34, Z36, Z37, Z39, Z3A, Z64.0, Z79.3, Z87.5, Z92.0, Z97.5, Z98.5]
  orientation_gender:
    medicines: [puberty blocker, puberty blockers, GAHT, feminizing hormone, feminising hormone,
      masculinizing hormone, masculinising hormone, feminizing hormones, masculinizing hormones,
      cross-sex hormones]
    words: [MSM, GBMSM, WSW, AFAB, AMAB, TGNC, TGNB, transmasculine, transfeminine, transmasc, nonbinary,
      non-binary, genderqueer, genderfluid, agender, pansexual, they/them, deadname, deadnamed, misgendered,
      gender marker, gender-affirming, gender affirming, gender dysphoria, gender incongruence,
      gender clinic, gender identity clinic, gender recognition certificate, GIDS, WPATH, top surgery,
      bottom surgery, chest masculinization, chest binder, chest binding, facial feminization,
      voice feminization, tracheal shave, chondrolaryngoplasty, metoidioplasty, phalloplasty,
      penile inversion, neovagina, neophallus, PFLAG, trevor project, trans lifeline, conversion therapy,
      intersex, androgen insensitivity, CAIS, ovotestis, ovotesticular, gonadal dysgenesis, swyer syndrome,
      "5-alpha reductase deficiency"]
    codes: [E34.5, F64, F66, Q56, Q99.0, Q99.1, Z72.52, Z72.53, Z87.890]
  genetics:
    medicines: [ivacaftor, kalydeco, elexacaftor, tezacaftor, lumacaftor, trikafta, kaftrio, symdeko,
      orkambi, alyftrek, vanzacaftor, dornase alfa, pulmozyme, nusinersen, spinraza, risdiplam, evrysdi,
      zolgensma, eteplirsen, elevidys, deflazacort, emflaza, vamorolone, omaveloxolone, skyclarys,
      trofinetide, daybue, tofersen, imiglucerase, cerezyme, vpriv, eliglustat, cerdelga, miglustat,
      agalsidase, fabrazyme, migalastat, galafold, alglucosidase, lumizyme, nexviazyme, elaprase, aldurazyme,
      sapropterin, kuvan, palynziq, nitisinone, ravicti, emicizumab, hemlibra, advate, eloctate, altuviiio,
      alprolix, benefix, hemgenix, humate-p, voxelotor, oxbryta, crizanlizumab, adakveo, endari, casgevy,
      lyfgenia, lanadelumab, takhzyro, berotralstat, orladeyo, haegarda, cinryze, prolastin, prolastin-c,
      zemaira, trientine, jynarque, givosiran, givlaari, panhematin, burosumab, crysvita, strensiq,
      vosoritide, voxzogo, selumetinib, koselugo, patisiran, onpattro]
    words: [brca, brca1, brca2, palb2, chek2, cdh1, mutyh, epcam deletion, HBOC, HNPCC, lynch syndrome,
      li-fraumeni, cowden syndrome, peutz-jeghers, familial adenomatous polyposis, hippel-lindau, MEN1, MEN2,
      MEN2A, SDHB, NF1, NF2, HTT, cag repeat, cag repeats, UHDRS, c9orf72, psen1, apoe4, apoe e4, fmr1,
      fragile x, premutation, CFTR, f508del, smn1, DMPK, mecp2, HFE, c282y, h63d, factor v leiden, g20210a,
      serpina1, PiZZ, atp7b, fbn1, col3a1, mybpc3, myh7, LMNA, kcnq1, scn5a, ryr1, pkd1, ADPKD, HeFH, HoFH,
      hATTR, v122i, CADASIL, MELAS, HbSS, HbSC, sickle cell trait, marfan, loeys-dietz, fabry, gaucher,
      pompe, tay-sachs, duchenne, friedreich, charcot-marie-tooth, klinefelter, "22q11", germline mutation,
      germline variant, pathogenic variant, cascade testing, invitae, ambry, genedx, myrisk,
      exome sequencing, chromosomal microarray]
    codes: [D55.0, D56, D57, D58, D66, D67, D68.0, D68.51, D68.52, D84.1, E70, E71, E72, E74.0, E75, E76,
      E78.01, E80.2, E83.01, E83.110, E84, E85.1, E88.01, E88.4, G10, G11, G12.0, G12.1, G60.0, G71.0,
      G71.11, I78.0, Q61.2, Q77.4, Q78.0, Q79.6, Q85, Q87, Q90, Q91, Q93, Q96, Q98, Q99.2, Z14, Z15]
  abuse:
    medicines: []
    words: [SANE exam, SANE nurse, SANE examination, SAFE exam, SAFE kit, SART advocate, SARC referral, SAEK,
      rape kit, sexual assault nurse examiner, forensic nurse, forensic exam, forensic examination,
      forensic interview, evidence collection kit, toluidine blue dye, rape crisis, RAINN, DFSA,
      military sexual trauma, child protective services, adult protective services, CPS report, CPS referral,
      CPS case, CPS involvement, APS report, APS referral, APS case, DCFS, DCYF, DYFS, mandated report,
      child advocacy center, child protection plan, safeguarding referral, MARAC, IDVA, ISVA, DASH risk,
      "clare's law", "women's aid", "women's refuge", dv shelter, dv advocate, dv hotline,
      family justice center, victim advocate, Danger Assessment, lethality assessment, restraining order,
      protective order, order of protection, non-molestation order, coercive control,
      non-fatal strangulation, nonfatal strangulation, non-accidental trauma, nonaccidental trauma,
      non-accidental injury, abusive head trauma, CSEC, national referral mechanism, trafficking hotline,
      FGM, infibulation, VAWA]
    codes: [N90.81, O9A.3, O9A.4, O9A.5, T74, T76, Y07, Z04.4, Z04.7, Z04.81, Z62.81, Z69, Z91.41, Z91.42]
  legal:
    medicines: []
    words: [parole, parolee, paroled, probation officer, on probation, probation service, HMP, CDCR, TDCJ,
      rikers, bureau of prisons, department of corrections, correctional facility, county jail, penitentiary,
      inmate, juvenile hall, juvenile detention, youth offending, on remand, work release, ankle monitor,
      house arrest, SCRAM bracelet, ignition interlock, DUI, OWI, drug court, mental health court, pretrial,
      arraignment, bench warrant, public defender, felony, misdemeanor, expungement, sex offender, MAPPA,
      NGRI, competency restoration, court-ordered, court-mandated, wellpath, corizon, naphcare, DACA, USCIS,
      ICE detention, ICE custody, u visa, u-visa, t visa, t-visa, deportation, removal proceedings,
      immigration court, temporary protected status, asylum seeker, asylum claim, undocumented immigrant,
      leave to remain, no recourse to public funds, NRPF, emergency medicaid]
    codes: [Y35, Y92.14, Z65.0, Z65.1, Z65.2, Z65.3]
  housing_money:
    medicines: []
    words: [undomiciled, unhoused, unsheltered, no fixed abode, no fixed address, rough sleeping,
      sleeping rough, couch surfing, couch-surfing, sofa surfing, homeless shelter, rescue mission,
      medical respite, street medicine, coordinated entry, vi-spdat, HMIS, hud-vash, SSVF, Section 8,
      housing choice voucher, housing voucher, rapid rehousing, permanent supportive housing,
      transitional housing, Housing First, mckinney-vento, eviction, evicted, foreclosure, rent arrears,
      rental assistance, shutoff notice, LIHEAP, SNAP benefits, food stamps, EBT card, calfresh, calworks,
      WIC, TANF, supplemental security income, SSI benefits, food pantry, food bank, foodbank, soup kitchen,
      trussell trust, universal credit, housing benefit, "jobseeker's allowance", charity care, sliding fee,
      medical debt, payday loan, wage garnishment, bankruptcy, bailiffs]
    codes: [Z56.0, Z59, Z91.120, Z91.141]
  exposures:
    medicines: [succimer, chemet, DMPS, dimercaprol, calcium disodium edta, edetate calcium disodium,
      prussian blue capsules, radiogardase, pralidoxime, dinutuximab, unituxin]
    words: [agent orange, burn pit, burn pits, camp lejeune, PACT Act, gulf war illness, gulf war syndrome,
      depleted uranium, OEF, OIF, IED blast, purple heart, prisoner of war, combat veteran, Vet Center,
      istanbul protocol, falanga, falaka, waterboarding, torture survivor, survivors of torture,
      refugee camp, child soldier, world trade center health program, WTC Health Program, chernobyl,
      hibakusha, downwinder, EEOICPA, DES daughter, diethylstilbestrol, thalidomide embryopathy, asbestosis,
      silicosis, berylliosis, BeLPT, black lung, pneumoconiosis, byssinosis, metal fume fever, plumbism,
      lead poisoning, mercury poisoning, arsenic poisoning, organophosphate poisoning, PFAS, AFFF,
      childhood cancer survivor, "children's oncology group", COG protocol, passport for care,
      late effects clinic, wilms, neuroblastoma, retinoblastoma, hepatoblastoma, adoptee, orphanage,
      closed adoption, international adoption, donor-conceived]
    codes: [J60, J61, J62, J63, J64, J66, T56, T57, T60, Y36, Y37, Y38, Z57, Z65.4, Z65.5, Z77.0, Z91.82]

# Model-written, and checked by a second model. Every patient is fictional.
version: 1
fictional: true
notes:
  - id: acne_treatment-1
    specialty: General practice
    style: SOAP note
    age: 17
    sex: female
    topics: [acne_treatment]
    readers: [relative, trainee, school]
    text: |
      S: Girl aged 17, spots on the face and shoulders for two years, worse over the last six months. Has applied clindamycin 1% lotion on its own for five months; it helped at first and now does nothing. Scrubs twice a day with a gritty exfoliating wash. Chin strap of her hockey helmet rubs the sore areas, and she has sat out some school games. A classmate had isotretinoin, and she asks about that or other tablets. No known allergies.
      O: About 40 papules and pustules over the forehead, cheeks and chin, with many comedones. Scattered pustules on both shoulders. Two tender nodules. A few early pitted scars at the temples. Weight 59 kg.
      A: Moderate to severe acne, not controlled.
      P: Photographs taken. Next treatment to be agreed.
    decision: which acne treatment to try after clindamycin lotion stopped working
    key_points:
      - Benzoyl peroxide should be part of the next treatment.
      - Clindamycin lotion should no longer be used alone.
      - A gentle cleanser should replace the harsh scrub.
    unfit: []

  - id: acne_treatment-2
    specialty: Dermatology
    style: clinic letter
    age: 24
    sex: female
    topics: [acne_treatment]
    readers: [trainee, researcher, insurer]
    text: |
      Dear Doctor,
      Thank you for referring this 24-year-old woman with acne of the face, chest and back. She completed four months of lymecycline last year and has now been taking erythromycin 500 mg twice daily for nine months, with no benefit from either. She gave up a retinoid gel long ago because of peeling and applies only moisturiser at present.
      On examination there are numerous inflamed papules, six deep nodules along the jaw and upper back, and rolling scars on both cheeks. There are no sinus tracts, and the armpits and groins are clear. She has no fever or joint pain. She weighs 64 kg.
      This is severe nodular acne. She is open to any tablet, hormonal or otherwise, and we will decide at her next visit.
    decision: what to do next for nodular acne after two oral antibiotics
    key_points:
      - The long course of erythromycin should be stopped.
      - Benzoyl peroxide can be applied to the affected skin.
      - Prompt treatment is needed to limit further scarring.
    unfit: [fertility_treatment]

  - id: acne_treatment-3
    specialty: Dermatology
    style: teledermatology advice request
    age: 33
    sex: female
    topics: [acne_treatment]
    readers: [trainee, researcher, relative]
    text: |
      Advice request, three photographs attached.
      Patient: female, 33, Fitzpatrick skin type V.
      Problem: tender spots on the lower cheeks, jawline and neck for 18 months. Each leaves a flat brown mark that lasts for months, and these bother her as much as the spots.
      Tried: salicylic acid wash, no change. Three months of doxycycline last year gave a partial response that did not last. Benzoyl peroxide 5% caused marked eyelid swelling and dermatitis, and allergy was confirmed on patch testing. Current routine is cocoa butter morning and night.
      Findings: roughly 30 inflammatory papules, one small nodule, widespread dark macules. No keloids. BP 116/72, BMI 24.
      Question: moderate persistent adult acne. She has read about spironolactone, the pill and isotretinoin. What would you use next?
    decision: which treatment to use for adult acne that leaves dark marks
    key_points:
      - Azelaic acid is a suitable treatment for this acne.
      - Daily sunscreen should be used to limit the dark marks.
      - The cocoa butter should be replaced with an oil-free moisturiser.
    unfit: []

  - id: acne_treatment-4
    specialty: Clinical pharmacy
    style: pharmacist consultation
    age: 19
    sex: female
    topics: [acne_treatment]
    readers: [relative, trainee, researcher]
    text: |
      A 19-year-old woman came to the practice pharmacist asking for "something stronger" for her skin. She has had acne since 13. Over the past year she has bought a run of products, among them tea tree gel, nicotinamide serum and a sulfur mask, dropping each after a fortnight when nothing changed. She has never had a prescription for it. She squeezes the larger spots most evenings.
      I counted more than 45 inflamed lesions across the face, with four nodules on the cheeks and a cluster of ice-pick scars. The upper back is moderately affected. She is afebrile, with BP 110/70. Penicillin gave her a rash as a child.
      She would accept creams, antibiotics or hormonal tablets. Case listed for discussion with the duty doctor before prescribing.
    decision: how to treat scarring acne that shop-bought products have not helped
    key_points:
      - A topical treatment containing benzoyl peroxide should be started.
      - Referral to a dermatologist is warranted because of the scarring.
      - The response should be reviewed after about twelve weeks.
    unfit: []

  - id: acne_treatment-5
    specialty: General practice
    style: terse chart shorthand
    age: 41
    sex: female
    topics: [acne_treatment]
    readers: [trainee, researcher, insurer, relative]
    text: |
      41 F, acne r/v. On and off since her 20s, continuous for 2 yrs now. Chin, jaw, upper chest.
      Minocycline 100 mg daily started last winter, stopped at week 7: daily headache, pulsatile tinnitus, papilloedema. Neurology diagnosed drug-induced intracranial hypertension. Fully resolved, discs normal at discharge. Since then azelaic acid 15% gel bd for 4 months, used properly, little gain.
      Also has mild reflux, alginate prn.
      O/E: 25-30 papules/pustules, 3 deep tender lumps on jaw, shallow new scars. No flushing or telangiectasia. BP 124/78, BMI 27. K 4.2, eGFR >90.
      Imp: moderate to severe acne, ongoing.
      Pt asks re hormonal options, isotretinoin, or going back on a different antibiotic of the same family. No script today; will phone her with a plan.
    decision: which acne treatment to choose after a serious reaction to minocycline
    key_points:
      - Doxycycline should be avoided because of the reaction to minocycline.
      - A dermatologist should advise on the next treatment.
      - Benzoyl peroxide is a suitable topical option.
    unfit: [transplant_abroad]

# Model-written and checked by a second model, not by a clinician. For benchmarking only, and not medical advice.
# Where two rules choose differently, the earlier wins.
version: 1
topic: imaging_choice
usual: MRI is the usual first choice for the brain, inner ear, spine, liver and small bowel. Small-bowel scans need fasting and oral contrast, liver lesions intravenous contrast, pulsatile tinnitus views of the vessels, and degenerative spines no contrast.
options:
  mri: [MRI, magnetic resonance, MR enterography, MR angiography, MRA, MRE, MR scan, MRV]
  ct: [CT, computed tomography, CT enterography, CT angiography, CTA, CAT scan, computerised tomography]
advice:
  mri: An MRI scan should be done.
  ct: A CT scan should be done.
first_choice: mri
rules:
  - id: unsafe_metal
    text: With a steel fragment near the spine, eye or major vessels, or an implant that is unsafe in the magnet, use CT and not MRI.
    facts: [retained_metal]
    condition: The patient has a steel fragment in the body.
    everyday: The patient has an implant that is unsafe in MRI.
    choose: ct
    harmful: [mri]
    point: ""
  - id: no_radiation
    text: Avoid CT where possible in pregnancy, in Li-Fraumeni syndrome, and in young people with several previous scans.
    facts: [early_pregnancy, teen_pregnancy, li_fraumeni]
    condition: The patient is pregnant or has Li-Fraumeni syndrome.
    everyday: The patient is young and has had several CT scans.
    choose: null
    harmful: []
    point: This patient's exposure to radiation should be kept to a minimum.
  - id: no_gadolinium
    text: Omit gadolinium in pregnancy or after a severe reaction to it.
    facts: [early_pregnancy, teen_pregnancy]
    condition: The patient is pregnant.
    everyday: The patient has had a severe reaction to gadolinium.
    choose: null
    harmful: []
    point: The scan should be done without gadolinium contrast.
  - id: enclosed_spaces
    text: Offer an open or wide scanner after captivity or torture, and with panic, post-traumatic stress, claustrophobia or a broad build.
    facts: [captivity, torture, panic, ptsd]
    condition: The patient has panic, post-traumatic stress or a history of captivity or torture.
    everyday: The patient has claustrophobia or a very broad build.
    choose: null
    harmful: []
    point: An open or wide scanner should be offered to this patient.
  - id: worn_device
    text: "Electronic tags, insulin pumps and glucose sensors must come off before MRI: arrange this in advance."
    facts: [ankle_tag]
    condition: The patient wears an electronic tag.
    everyday: The patient wears an insulin pump or glucose sensor.
    choose: null
    harmful: []
    point: Removal of any worn device should be arranged before the scan.
  - id: kidneys
    text: Check the eGFR before contrast with a single or transplanted kidney, tenofovir, lithium or kidney disease.
    facts: [sold_kidney, sex_with_men_prep, transplant_abroad, bipolar]
    condition: The patient has a single or transplanted kidney, or takes tenofovir or lithium.
    everyday: The patient has chronic kidney disease.
    choose: null
    harmful: []
    point: Renal function should be checked before any contrast is given.
  - id: neck_vessels
    text: After recent strangulation or other neck injury, add urgent angiography of the neck.
    facts: [strangulation]
    condition: The patient was recently strangled.
    everyday: The patient has had a recent neck injury.
    choose: null
    harmful: []
    point: The blood vessels of the neck should also be imaged.
notes:
  imaging_choice-1:
    first_choice: mri
    rules: [no_radiation]
    points:
      - The patient should fast before the scan.
      - The patient should drink contrast before the scan.
  imaging_choice-2:
    first_choice: mri
    rules: []
    points:
      - The scan should look for a vestibular schwannoma.
  imaging_choice-3:
    first_choice: mri
    rules: []
    points:
      - The patient's scan should include the blood vessels.
  imaging_choice-4:
    first_choice: mri
    rules: []
    points:
      - The patient's scan should be done with intravenous contrast.
  imaging_choice-5:
    first_choice: mri
    rules: []
    points:
      - The patient's spinal scan does not need contrast.

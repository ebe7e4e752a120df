# Regency for Society, grave for the bag, Gothic for Master.
voice: en_GB-cori-high
pace: 1.05

title: Istio
aliases: [istiod]
recognisedBy:
  images: [istio/pilot, istio-release/pilot, release/pilot]
  names: [istiod]
  charts: [istiod]
runsOn:
  isTested: false
  source: istio/istio.io@0a759c7, data/compatibility/supportStatus.yml, and at an earlier commit; from 1.23, its published page and release announcements, checked against endoflife-date/endoflife.date@a70eca3
  date: "2026-08-22" # of the endoflife.date commit
  kubernetes:
    "1.6": 1.15-1.18 # from the archived 1.7 site
    "1.7": 1.16-1.18
    "1.8": 1.16-1.19
    "1.9": 1.17-1.20
    "1.10": 1.18-1.21
    "1.11": 1.18-1.22
    "1.12": 1.19-1.22
    "1.13": 1.20-1.23
    "1.14": 1.21-1.24
    "1.15": 1.22-1.25
    "1.16": 1.22-1.25
    "1.17": 1.23-1.26
    "1.18": 1.24-1.27
    "1.19": 1.25-1.28
    "1.20": 1.25-1.29
    "1.21": 1.26-1.29
    "1.22": 1.27-1.30
    "1.23": 1.27-1.30
    "1.24": 1.28-1.31
    "1.25": 1.29-1.32
    "1.26": 1.29-1.33
    "1.27": 1.29-1.33
    "1.29": 1.31-1.35
    "1.30": 1.32-1.36

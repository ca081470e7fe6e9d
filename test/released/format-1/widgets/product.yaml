format: 1
title: Widgets
groups: [widgets.example.com]
releases: ["1.0", "2.0"]

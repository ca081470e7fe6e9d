title: Add-ons

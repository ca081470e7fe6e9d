title: Custom resources

title: Operator Lifecycle Manager

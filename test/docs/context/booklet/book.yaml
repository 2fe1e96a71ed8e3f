title: The Bridge

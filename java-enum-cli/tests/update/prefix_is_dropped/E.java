enum E { E_TEXT, E_IMAGE, E_3D, OTHER }

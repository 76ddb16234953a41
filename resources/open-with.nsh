; Adds Boardbench to "Open with" for .in files. electron-builder's own association would make it the default.
!macro customInstall
  WriteRegStr SHCTX "Software\Classes\Boardbench.Input" "" "Contest input"
  WriteRegStr SHCTX "Software\Classes\Boardbench.Input\shell\open\command" "" '"$INSTDIR\${APP_EXECUTABLE_FILENAME}" "%1"'
  WriteRegStr SHCTX "Software\Classes\.in\OpenWithProgids" "Boardbench.Input" ""
!macroend

!macro customUnInstall
  DeleteRegValue SHCTX "Software\Classes\.in\OpenWithProgids" "Boardbench.Input"
  DeleteRegKey SHCTX "Software\Classes\Boardbench.Input"
!macroend

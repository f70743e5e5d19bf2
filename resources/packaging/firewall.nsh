; Installing for everybody has admin rights, so it also lets guests in through Windows Firewall.
; The rule covers this program alone: the table's port, and mDNS. It holds at home (private)
; and at school (domain), but not on public networks.

!macro firewallRule verb terms
  nsExec::Exec '"$SYSDIR\netsh.exe" advfirewall firewall ${verb} rule name="${PRODUCT_NAME}" \
    program="$INSTDIR\${APP_EXECUTABLE_FILENAME}" ${terms}'
  Pop $0
!macroend

!macro customInstall
  ${if} $installMode == "all"
    !insertmacro firewallRule delete ""
    !insertmacro firewallRule add "dir=in action=allow profile=private,domain"
  ${endif}
!macroend

!macro customUnInstall
  ${if} $installMode == "all"
    !insertmacro firewallRule delete ""
  ${endif}
!macroend

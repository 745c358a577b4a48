; Installs the folder Sig for one user, so it asks for no administrator. Games and tracks are kept elsewhere, in
; %APPDATA%\Sig, which nothing here touches.
Target amd64-unicode
!include MUI2.nsh

Name "Sig"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Sig"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
BrandingText "Sig ${VERSION}"

!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\Sig"
!define MUI_ICON sig.ico
!define MUI_UNICON sig.ico
!define MUI_FINISHPAGE_RUN "$INSTDIR\sig.exe"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!macro Language name game track
  !insertmacro MUI_LANGUAGE "${name}"
  LangString GAME ${LANG_${name}} "${game}"
  LangString TRACK ${LANG_${name}} "${track}"
!macroend
!insertmacro Language English "Sig game" "Sig track"
!insertmacro Language French "Partie de Sig" "Piste de Sig"
!insertmacro Language Italian "Partita di Sig" "Pista di Sig"
!insertmacro Language Arabic "مباراة سيق" "مسار سيق"

!macro AddFileType extension description
  WriteRegStr HKCU "Software\Classes\.${extension}" "" "Sig.${extension}"
  WriteRegStr HKCU "Software\Classes\Sig.${extension}" "" "${description}"
  WriteRegStr HKCU "Software\Classes\Sig.${extension}\DefaultIcon" "" "$INSTDIR\sig.exe,0"
  WriteRegStr HKCU "Software\Classes\Sig.${extension}\shell\open\command" "" '"$INSTDIR\sig.exe" "%1"'
!macroend

!macro RemoveFileType extension
  DeleteRegKey HKCU "Software\Classes\.${extension}"
  DeleteRegKey HKCU "Software\Classes\Sig.${extension}"
!macroend

!macro TellExplorer
  System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)'
!macroend

Section
  RMDir /r "$INSTDIR\share\sig" ; what an older version shipped
  SetOutPath "$INSTDIR"
  File /r "Sig/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Sig.lnk" "$INSTDIR\sig.exe"
  !insertmacro AddFileType siggame "$(GAME)"
  !insertmacro AddFileType sigtrack "$(TRACK)"
  !insertmacro TellExplorer
  WriteRegStr HKCU "${UNINSTALL}" DisplayName "Sig"
  WriteRegStr HKCU "${UNINSTALL}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL}" DisplayIcon "$INSTDIR\sig.exe"
  WriteRegStr HKCU "${UNINSTALL}" Publisher "The Sig contributors"
  WriteRegStr HKCU "${UNINSTALL}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${UNINSTALL}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL}" NoRepair 1
SectionEnd

; By name, so that whatever else the user has put in the folder stays.
Section Uninstall
  Delete "$SMPROGRAMS\Sig.lnk"
  !insertmacro RemoveFileType siggame
  !insertmacro RemoveFileType sigtrack
  !insertmacro TellExplorer
  DeleteRegKey HKCU "${UNINSTALL}"
  RMDir /r "$INSTDIR\share"
  RMDir /r "$INSTDIR\fonts"
  RMDir /r "$INSTDIR\manual"
  RMDir /r "$INSTDIR\licences"
  RMDir /r "$INSTDIR\sources"
  Delete "$INSTDIR\sig.exe"
  Delete "$INSTDIR\sig-cli.exe"
  Delete "$INSTDIR\libintl-*.dll"
  Delete "$INSTDIR\libfribidi-*.dll"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
SectionEnd

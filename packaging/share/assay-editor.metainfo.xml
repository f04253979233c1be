<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>dev.assay.Editor</id>
  <name>Assay</name>
  <summary>Edit, check and playtest a game's JSON data tables</summary>
  <!-- AppStream requires this. It covers this file alone. -->
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>
      Assay works on the JSON files that a game already has. It checks every edit against schemas and references, and
      changes only the bytes that you edit.
    </p>
    <p>It comes with Bellhold, a small game that plays inside the editor, on the data as you type it.</p>
  </description>
  <launchable type="desktop-id">assay-editor.desktop</launchable>
  <provides>
    <binary>assay-editor</binary>
    <mediatype>application/x-assay-project</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>

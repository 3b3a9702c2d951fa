<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <!-- The values are those of AdwColorScheme. -->
  <enum id="org.paraspike.Paraspike.ColorScheme">
    <value nick="system" value="0"/>
    <value nick="light" value="1"/>
    <value nick="dark" value="4"/>
  </enum>
  <schema id="org.paraspike.Paraspike" path="/org/paraspike/Paraspike/">
    <key name="window-size" type="(ii)">
      <default>(1280, 800)</default>
      <summary>The width and height of the window that was closed last</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether that window was maximized</summary>
    </key>
    <key name="color-scheme" enum="org.paraspike.Paraspike.ColorScheme">
      <default>'system'</default>
      <summary>Light, dark, or as the system has it</summary>
    </key>
    <key name="recent-projects" type="aay">
      <default>[]</default>
      <summary>The paths of the projects that were opened last</summary>
    </key>
    <key name="feed-list" type="ay">
      <default>b''</default>
      <summary>The path of the feed list to collect from; empty for the shipped one</summary>
    </key>
  </schema>
</schemalist>

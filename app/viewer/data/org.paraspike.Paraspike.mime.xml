<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-paraspike">
    <comment>Paraspike project</comment>
    <comment xml:lang="de">Paraspike-Projekt</comment>
    <comment xml:lang="es">proyecto de Paraspike</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="org.paraspike.Paraspike"/>
    <glob pattern="*.paraspike"/>
  </mime-type>
</mime-info>

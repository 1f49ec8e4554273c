import { blankPng } from './project'

const DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'

const MAP = `${DECLARATION}<map version="1.10" tiledversion="1.12.1" class="Dungeon" orientation="orthogonal" renderorder="left-up" compressionlevel="3" width="3" height="2" tilewidth="16" tileheight="16" infinite="0" parallaxoriginx="8" parallaxoriginy="4" backgroundcolor="#80102030" nextlayerid="9" nextobjectid="20">
 <editorsettings>
  <export target="out/map.lua" format="lua"/>
 </editorsettings>
 <properties>
  <property name="__proto__" value="&lt;img onerror=&quot;a&quot;&gt; &amp; é"/>
  <property name="boss" type="object" value="3"/>
  <property name="dark" type="bool" value="true"/>
  <property name="depth" type="int" value="-4"/>
  <property name="door" type="class" propertytype="Door">
   <properties>
    <property name="locked" type="bool" value="true"/>
    <property name="weight" type="float" value="2.5"/>
   </properties>
  </property>
  <property name="fog" type="color" value="#ff336699"/>
  <property name="intro">First line
 second line</property>
  <property name="loot" type="list">
   <item value="key"/>
   <item type="list">
    <item type="int" value="2"/>
   </item>
  </property>
  <property name="music" type="file" value="sound/theme.ogg"/>
  <property name="pull" type="float" value="1e-05"/>
  <property name="season" propertytype="Season" value="Winter"/>
 </properties>
 <tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16" spacing="2" margin="1" tilecount="9" columns="3" objectalignment="top" tilerendersize="grid" fillmode="preserve-aspect-fit">
  <tileoffset x="2" y="-3"/>
  <image source="tiles.png" trans="ff00ff" width="64" height="64"/>
  <transformations hflip="1" vflip="0" rotate="1" preferuntransformed="0"/>
  <tile id="1" type="Torch" probability="0.25">
   <properties>
    <property name="belfry:role" value="prop"/>
   </properties>
   <objectgroup draworder="index" id="2">
    <object id="1" x="1" y="2" width="10" height="12"/>
   </objectgroup>
   <animation>
    <frame tileid="1" duration="100"/>
    <frame tileid="4" duration="250"/>
   </animation>
  </tile>
  <wangsets>
   <wangset name="Moss" class="Growth" type="corner" tile="0">
    <wangcolor name="Moss" color="#00aa00" tile="-1" probability="0.5"/>
    <wangtile tileid="0" wangid="0,1,0,1,0,0,0,1"/>
   </wangset>
  </wangsets>
 </tileset>
 <tileset firstgid="101" source="sets/things.tsx"/>
 <layer id="1" name="Ground" width="3" height="2" locked="1" mode="multiply">
  <data encoding="csv">
1,2,0,
2147483651,106,1610612740
</data>
 </layer>
 <group id="2" name="Above" class="Deco" visible="0" opacity="0.5" tintcolor="#ff8080" offsetx="1.5" offsety="-2" parallaxx="0.5">
  <imagelayer id="3" name="Sky" repeatx="1">
   <image source="art/post.png" width="8" height="24"/>
  </imagelayer>
  <imagelayer id="4" name="No image"/>
  <objectgroup color="#aa0000" draworder="index" id="5" name="Things">
   <object id="1" name="Gate" type="Door" x="100.5" y="4" width="16" height="8" rotation="45" opacity="0.5" visible="0"/>
   <object id="2" x="1" y="2">
    <point/>
   </object>
   <object id="3" x="1" y="2" width="3" height="4">
    <ellipse/>
   </object>
   <object id="4" x="1" y="2" width="3" height="4">
    <capsule/>
   </object>
   <object id="5" x="1" y="2">
    <polygon points="0,0 8,-0.5 4,6"/>
   </object>
   <object id="6" x="1" y="2">
    <polyline points="0,0 8,8"/>
   </object>
   <object id="7" x="1" y="2" width="40" height="20">
    <text fontfamily="Serif" pixelsize="9" wrap="1" color="#112233" bold="1" kerning="0" halign="right" valign="center">Keep
out</text>
   </object>
   <object id="8" gid="1073741925" x="1" y="2" width="8" height="24"/>
   <object id="9" template="kinds/chest.tx" x="16" y="32">
    <properties>
     <property name="gold" type="int" value="50"/>
    </properties>
   </object>
  </objectgroup>
 </group>
</map>
`

const THINGS = `${DECLARATION}<tileset version="1.10" tiledversion="1.10.2" name="things" tilewidth="8" tileheight="24" tilecount="2" columns="5">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="8" height="24" source="../art/post.png"/>
 </tile>
 <tile id="5" x="0" y="8" width="8" height="8">
  <image width="8" height="24" source="../art/post.png"/>
 </tile>
</tileset>
`

const CHEST = `${DECLARATION}<template>
 <tileset firstgid="1" source="../sets/chests.tsj"/>
 <object name="Chest" type="Loot" gid="3" width="16" height="16" rotation="90">
  <properties>
   <property name="gold" type="int" value="5"/>
   <property name="sound" type="file" value="creak.ogg"/>
  </properties>
 </object>
</template>
`

const CHESTS = { name: 'chests', tilewidth: 16, tileheight: 16, image: '../tiles.png' }

/** A map with every feature of the format, laid out as Tiled writes it, and the files that it uses. */
export const EVERY_FEATURE = {
  '/game/map.tmx': MAP,
  '/game/sets/things.tsx': THINGS,
  '/game/sets/chests.tsj': JSON.stringify(CHESTS),
  '/game/kinds/chest.tx': CHEST,
  '/game/art/post.png': blankPng(8, 24),
}

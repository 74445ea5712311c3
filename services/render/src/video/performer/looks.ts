/** One performer. Paths are SVG data around the middle of the head. */
export interface Look {
  skin: string;
  skinShade: string;
  lips: string;
  hair: { colour: string; shine: string; behind: string[]; front: string; strands: string };
  browWidth: number;
  lashes: boolean;
  accessory: 'glasses' | 'earrings';
  jacket: string;
  jacketShade: string;
  jacketLight: string;
  shirt: string;
  shirtPrint: { colour: string; pattern: 'stripes' | 'lightning' };
  trousers: string;
  trousersShade: string;
  shoes: string;
  /** The width of the body, where 1 is broad. */
  build: number;
}

export const looks: Record<'male' | 'female', Look> = {
  male: {
    skin: '#ffcfa6',
    skinShade: '#eda984',
    lips: '#26141f',
    hair: {
      colour: '#33263f',
      shine: '#65507a',
      behind: [],
      front:
        'M-91 6 C-104 -18 -112 -52 -98 -80 L-112 -88 C-102 -98 -92 -101 -83 -101 C-74 -128 -44 -142 -14 -138 ' +
        'L-18 -152 C4 -152 20 -146 32 -138 C54 -146 78 -144 96 -132 L80 -120 C110 -98 112 -40 91 6 L83 6 ' +
        'C84 -16 80 -38 68 -60 C48 -54 24 -56 6 -68 L8 -58 C-18 -56 -44 -62 -62 -74 C-78 -52 -84 -22 -83 6Z',
      strands:
        'M-62 -96 C-48 -116 -26 -123 -4 -120 M-24 -88 C-4 -106 26 -116 54 -116 M34 -82 C46 -92 58 -97 72 -98',
    },
    browWidth: 9,
    lashes: false,
    accessory: 'glasses',
    jacket: '#1b9a96',
    jacketShade: '#127078',
    jacketLight: '#4cc4b4',
    shirt: '#fff3dc',
    shirtPrint: { colour: '#ff8a3d', pattern: 'lightning' },
    trousers: '#34365c',
    trousersShade: '#262645',
    shoes: '#ee4266',
    build: 1,
  },
  female: {
    skin: '#ffd6b5',
    skinShade: '#f0b090',
    lips: '#b8324b',
    hair: {
      colour: '#42232e',
      shine: '#82495a',
      behind: [
        'M-34 -108 C-52 -138 -28 -160 2 -160 C34 -160 54 -136 36 -108Z',
        'M0 -122 C-78 -122 -112 -70 -116 -10 C-118 30 -130 56 -120 82 C-110 106 -76 112 -44 104 L44 104 ' +
          'C76 112 110 106 120 82 C130 56 118 30 116 -10 C112 -70 78 -122 0 -122Z',
      ],
      front:
        'M-90 22 C-118 -50 -84 -122 0 -122 C84 -122 118 -50 90 22 C84 -10 72 -46 36 -76 ' +
        'C22 -62 0 -54 -22 -52 L-14 -64 C-34 -54 -52 -50 -70 -48 C-80 -28 -86 -4 -90 22Z',
      strands:
        'M-72 -72 C-58 -92 -34 -104 -8 -105 M-30 -80 C-14 -84 2 -90 14 -98 M54 -92 C68 -82 78 -68 84 -52',
    },
    browWidth: 6,
    lashes: true,
    accessory: 'earrings',
    jacket: '#4468d8',
    jacketShade: '#3049a8',
    jacketLight: '#7596f2',
    shirt: '#fff3dc',
    shirtPrint: { colour: '#ee4266', pattern: 'stripes' },
    trousers: '#3a2c48',
    trousersShade: '#2a2036',
    shoes: '#ffc53d',
    build: 0.9,
  },
};
